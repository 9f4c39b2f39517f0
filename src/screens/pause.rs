//! The pause menu.

use bevy::prelude::*;

use super::menu::{self, Action};
use crate::{
    input::{MenuInput, ReadDevices},
    play::{Overlay, Scripted},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, toggle_pause.after(ReadDevices))
        .add_systems(OnEnter(Overlay::Paused), spawn_menu);
}

fn toggle_pause(
    mut inputs: MessageReader<MenuInput>,
    overlay: Option<Res<State<Overlay>>>,
    script: Option<Res<Scripted>>,
    mut next: ResMut<NextState<Overlay>>,
    mut commands: Commands,
) {
    for input in inputs.read() {
        match (overlay.as_deref().map(State::get), input) {
            (Some(Overlay::None), MenuInput::Pause) => next.set(Overlay::Paused),
            (Some(Overlay::None), MenuInput::Interrupted) if script.is_none() => {
                next.set(Overlay::Paused)
            }
            (Some(Overlay::Paused), MenuInput::Pause | MenuInput::Back) => {
                commands.trigger(Action::Resume)
            }
            _ => {}
        }
    }
}

fn spawn_menu(mut commands: Commands) {
    let card = menu::spawn_card(&mut commands, Overlay::Paused, "TO BE CONTINUED...");
    let items = [
        ("Resume", Action::Resume),
        ("Restart room", Action::RestartRoom),
        ("Title", Action::ToTitle),
    ];
    menu::spawn_items(&mut commands, card, &items);
}
