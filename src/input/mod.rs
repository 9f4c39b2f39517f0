//! Keyboard, gamepad, touch and scripts, which all become one `Intent` a tick.

mod bindings;
mod gamepad;
mod keyboard;
mod latch;
mod menu;
mod script;
mod stylus;
pub mod touch;

use bevy::{input::InputSystems, prelude::*};

pub use bindings::{Bindings, Device};
pub use keyboard::letter_of;
pub use latch::{Latch, Source};
pub use menu::MenuInput;
pub use script::{MAX_SCRIPT_TICKS, Script, ScriptError};
pub use stylus::{Lens, Stylus};

/// Reads the devices, once a frame and before any tick.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct ReadDevices;

/// Gives the hero back to the player, without what was pressed or drawn meanwhile.
pub fn resume(world: &mut World) {
    world.resource_mut::<Latch>().resume();
    world.resource_mut::<Stylus>().lift();
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Latch>()
        .init_resource::<Device>()
        .init_resource::<Lens>()
        .init_resource::<Stylus>()
        .add_message::<bevy::picking::pointer::PointerInput>()
        .init_resource::<touch::TouchLayout>()
        .add_message::<MenuInput>()
        .configure_sets(PreUpdate, ReadDevices.after(InputSystems))
        .add_systems(
            PreUpdate,
            (
                keyboard::read_keys,
                gamepad::read_pads,
                touch::read_touches,
                stylus::read_pointers,
                menu::read_menu_keys,
                menu::read_menu_pads,
                menu::interrupt_on_lost_focus,
            )
                .chain()
                .in_set(ReadDevices),
        );
}
