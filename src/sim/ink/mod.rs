//! Ink: the pen, and the two ways of drawing with it.

mod freehand;
mod pen;
mod running;

use bevy::{ecs::query::QueryData, prelude::*};

pub use pen::{Nib, Pen};

use super::{
    Step, Tick,
    blocks::Blocks,
    event::{Announcer, What},
    hero::{Flight, Life, Stopped, Takeoff},
    intent::{Buttons, Controls, Intent},
    physics::{Collider, Grounded, Position, Velocity},
    rules::Rules,
    stage::{InRoom, Stage},
    units::tile_of,
};
use crate::level::{Grid, Tile};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Tick,
        (use_pen.in_set(Step::Draw), refill_on_landing.after(Step::Move).before(Step::Sense)),
    );
}

#[derive(QueryData)]
#[query_data(mutable)]
struct Artist {
    entity: Entity,
    intent: &'static Intent,
    controls: &'static Controls,
    rules: &'static Rules,
    place: &'static InRoom,
    blocks: &'static Blocks,
    position: &'static Position,
    collider: &'static Collider,
    takeoff: &'static Takeoff,
    stopped: Has<Stopped>,
    velocity: &'static mut Velocity,
    grounded: &'static mut Grounded,
    flight: &'static mut Flight,
    pen: &'static mut Pen,
}

fn use_pen(
    stage: Res<Stage>,
    mut announcer: Announcer,
    mut heroes: ParamSet<(Query<(Entity, &Intent, &Controls, &Pen, &Life)>, Query<Artist>)>,
    mut drawing: Local<Vec<Entity>>,
) {
    // Most pens are at rest, and fetching a whole artist to learn that is a tenth of a tick.
    for (hero, intent, controls, pen, life) in &heroes.p0() {
        let wanted =
            intent.pen.is_some() || controls.holds(Buttons::INK | Buttons::UNDO | Buttons::GO);
        if (wanted || !pen.is_at_rest()) && life.is_alive() {
            drawing.push(hero);
        }
    }
    let mut artists = heroes.p1();
    let mut artists = artists.iter_many_mut(drawing.drain(..)).matched();
    while let Some(mut hero) = artists.fetch_next() {
        let (entity, feet) = (hero.entity, hero.position.0);
        let mut say = |what, at| announcer.say(entity, what, at);
        if hero.controls.pressed(Buttons::GO) && hero.pen.go() {
            say(What::Began, feet);
        }
        if hero.pen.is_put_away() {
            continue;
        }
        if hero.controls.pressed(Buttons::UNDO)
            && let Some(stroke) = hero.pen.take_back()
        {
            say(What::Erased, stroke.bounds().center());
        }
        hero.pen.endless = hero.rules.contains(Rules::ENDLESS_INK);
        if hero.is_on_real_ground() {
            hero.pen.rest_on_ground();
        }
        if !hero.stopped {
            running::lay(&mut hero, &stage, &mut say);
        } else if hero.pen.nib == Nib::Running && hero.intent.pen.is_some() {
            hero.pen.nib = Nib::Up;
        }
        freehand::draw(&mut hero, &stage, &mut say);
    }
}

/// A jump that waits for the ground leaves it again before [`use_pen`] could see it.
fn refill_on_landing(mut heroes: Query<(&Grounded, &mut Pen)>) {
    for (grounded, mut pen) in &mut heroes {
        if !pen.is_at_rest() && grounded.is_real() && !pen.is_put_away() {
            pen.rest_on_ground();
        }
    }
}

impl ArtistItem<'_, '_> {
    fn is_on_real_ground(&self) -> bool {
        self.grounded.is_real() || self.pen.is_drafting()
    }
}

/// Wax takes no ink, and neither does the paper round the room.
fn takes_ink(grid: &Grid, point: IVec2) -> bool {
    grid.get(IVec2::new(tile_of(point.x), tile_of(point.y))).is_some_and(|tile| tile != Tile::Wax)
}
