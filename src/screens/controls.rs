//! Rebinding keys and pad buttons. The menus' own keys are fixed, so nothing here can lock them.

use bevy::{input::keyboard::KeyboardInput, prelude::*};

use super::{Card, Item, Menus, menu::Navigate};
use crate::{
    input::{Bindings, Device},
    sim::intent::Buttons,
};

const ACTIONS: [(Buttons, &str); 10] = [
    (Buttons::LEFT, "Left"),
    (Buttons::RIGHT, "Right"),
    (Buttons::JUMP, "Jump"),
    (Buttons::CHARGE, "Charge"),
    (Buttons::DUCK, "Duck"),
    (Buttons::INK, "Ink"),
    (Buttons::FREEZE, "Pencil"),
    (Buttons::UNDO, "Take back"),
    (Buttons::GO, "Go"),
    (Buttons::RESTART, "Restart"),
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, bind_next_press.after(Navigate));
}

/// The action that waits for its new key or button.
#[derive(Resource)]
struct Waiting(Buttons, Device);

pub(super) fn page(_: &World) -> Card {
    Card::list("Controls")
        .words("Menus always work with the arrows, Enter and Escape,\nor with a pad's d-pad, A, B and Start.")
        .items([
            Item::link("Keyboard", "bindings", |world| bindings(world, Device::Keyboard)).value("..."),
            Item::link("Gamepad", "bindings", |world| bindings(world, Device::Gamepad)).value("..."),
            Item::new("Reset both", |world| world.resource_mut::<Bindings>().reset()),
        ])
        .then_back()
}

fn bindings(world: &World, device: Device) -> Card {
    let bindings = world.resource::<Bindings>();
    let row = |(action, name): (Buttons, &str)| {
        let rivals =
            ACTIONS.iter().filter(|(other, _)| bindings.conflicts(action, device).contains(*other));
        let rivals: Vec<&str> = rivals.map(|&(_, name)| name).collect();
        let ask = move |world: &mut World| {
            world.insert_resource(Waiting(action, device));
            world.resource_mut::<Menus>().is_listening = true;
            Menus::open(world, "binding", move |_| {
                let what = if device == Device::Gamepad {
                    "button. Start or Escape"
                } else {
                    "key. Escape"
                };
                Card::list("Your move")
                    .words(format!("Press the new {what} keeps the old one."))
                    .items([Item::new("Cancel", stop_waiting)])
            });
        };
        Item::new(name, ask)
            .value(bindings.labels(action, device).join(", "))
            .warning((!rivals.is_empty()).then(|| format!("also {}", rivals.join(", "))))
    };
    Card::list(format!("{device:?}")).items(ACTIONS.map(row)).then_back()
}

fn stop_waiting(world: &mut World) {
    world.remove_resource::<Waiting>();
    world.resource_mut::<Menus>().is_listening = false;
    Menus::back(world);
}

fn bind_next_press(
    mut keys: MessageReader<KeyboardInput>,
    pads: Query<&Gamepad>,
    waiting: Option<Res<Waiting>>,
    mut bindings: ResMut<Bindings>,
    mut commands: Commands,
) {
    let key = keys
        .read()
        .filter(|key| key.state.is_pressed() && !key.repeat)
        .last()
        .map(|key| key.key_code);
    let button = pads.iter().flat_map(Gamepad::get_just_pressed).next().copied();
    // The press that chose the action is not its new binding.
    let Some(&Waiting(action, device)) =
        waiting.as_ref().filter(|waiting| !waiting.is_added()).map(|waiting| &**waiting)
    else {
        return;
    };
    match (device, key, button) {
        (_, Some(KeyCode::Escape), _)
        | (_, _, Some(GamepadButton::Start))
        | (Device::Keyboard, None, Some(_)) => {}
        (Device::Keyboard, Some(key), _) => bindings.bind_key(action, key),
        (Device::Gamepad, _, Some(button)) => bindings.bind_pad(action, button),
        _ => return,
    }
    commands.queue(stop_waiting);
}
