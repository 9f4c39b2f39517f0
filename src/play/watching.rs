//! Watching a replay, with pause, single steps, speed and hitboxes.

use bevy::prelude::*;

use super::{Footnote, Halted, Notice, Run, ScriptEnded, Scripted};
use crate::{
    input::{Device, MenuInput, ReadDevices},
    level::Chapter,
    replay::Replay,
};

const SPEEDS: [f32; 6] = [0.125, 0.25, 0.5, 1.0, 2.0, 4.0];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, control.after(ReadDevices)).add_observer(compare_result);
}

#[derive(Resource)]
pub struct Watching {
    pub recorded: Replay,
    pub hitboxes: bool,
    speed: usize,
    /// It halts after the next tick.
    stepping: bool,
    has_ended: bool,
}

impl Watching {
    pub fn begin(world: &mut World, recorded: Replay, chapter: Chapter) {
        let mut run = Run {
            counts: false,
            ..Run::new(recorded.rooms.clone(), chapter, recorded.start.clone())
        };
        run.replay.rules = recorded.rules;
        run.begin(world);
        world.insert_resource(Scripted::new(recorded.input.clone(), false));
        world.insert_resource(Self {
            recorded,
            hitboxes: false,
            speed: 3,
            stepping: false,
            has_ended: false,
        });
    }

    pub fn speed(&self) -> f32 {
        SPEEDS[self.speed]
    }

    pub fn change_speed(&mut self, step: i32) {
        self.speed = (self.speed as i32 + step).rem_euclid(SPEEDS.len() as i32) as usize;
    }

    pub fn resume(&self, halted: &mut Halted) {
        halted.set(Halted::WATCHER, self.has_ended);
    }

    pub fn step(&mut self, halted: &mut Halted) {
        self.stepping = true;
        self.resume(halted);
    }
}

fn control(
    mut inputs: MessageReader<MenuInput>,
    watching: Option<ResMut<Watching>>,
    mut halted: ResMut<Halted>,
    mut time: ResMut<Time<Virtual>>,
    device: Res<Device>,
    mut footnote: ResMut<Footnote>,
) {
    let inputs: Vec<MenuInput> =
        inputs.read().copied().filter(|_| !halted.contains(Halted::MENU)).collect();
    let Some(mut watching) = watching else { return };
    for input in inputs {
        match input {
            MenuInput::Confirm if !watching.has_ended => halted.toggle(Halted::WATCHER),
            MenuInput::Right => watching.step(&mut halted),
            MenuInput::Left => watching.hitboxes ^= true,
            MenuInput::Up if watching.speed + 1 < SPEEDS.len() => watching.change_speed(1),
            MenuInput::Down if watching.speed > 0 => watching.change_speed(-1),
            _ => {}
        }
    }
    time.set_relative_speed(watching.speed());
    // These are the menus' controls, which no binding moves.
    let controls = match *device {
        Device::Keyboard => "[SPACE] pause  [RIGHT] step  [LEFT] boxes  [UP] [DOWN] speed",
        Device::Gamepad => "[A] pause  [RIGHT] step  [LEFT] boxes  [UP] [DOWN] speed",
        Device::Touch => "Pause for the controls",
    };
    let help = format!("{}x  {controls}", watching.speed());
    footnote.set_if_neq(Footnote(Some(help)));
}

pub(super) fn end_step(watching: Option<ResMut<Watching>>, mut halted: ResMut<Halted>) {
    if watching.is_some_and(|mut watching| std::mem::take(&mut watching.stepping)) {
        halted.insert(Halted::WATCHER);
    }
}

fn compare_result(
    _: On<ScriptEnded>,
    mut watching: If<ResMut<Watching>>,
    run: Res<Run>,
    mut halted: ResMut<Halted>,
    mut notice: ResMut<Notice>,
) {
    watching.has_ended = true;
    halted.insert(Halted::WATCHER);
    match watching.recorded.difference(&run.replay.result, &run.chapter) {
        Some(difference) => notice.show(format!("The record is kept, but {difference}")),
        None => notice.show("The end. It went just as it was recorded."),
    }
}
