//! The picture. It reads the simulation and never writes to it.
//!
//! Three cameras draw in turn: the room into a panel, the panels and the HUD onto the page, and
//! the page, scaled, into the window. A world unit is a pixel, with y up.

mod animation;
mod backdrop;
mod balloons;
mod camera;
mod canvas;
mod cycling;
mod effects;
mod hero;
mod hitboxes;
mod hud;
mod ink;
mod layout;
mod marks;
mod notice;
mod page;
mod scene;
mod scenery;
mod sketch;
pub mod style;
mod things;
mod thumbnail;
pub mod tiles;
mod touch_controls;

use bevy::prelude::*;

pub use animation::{Animated, Sheets};
pub use camera::{Follow, Viewpoint, within_room};
pub use canvas::{Canvas, placed};
pub use hero::animation_for;
pub use hud::clock;
pub use layout::Layout;
pub use sketch::Sketch;
pub use thumbnail::Thumbnail;

/// All that the view does in `Update`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Drawing;

/// The steps of drawing a frame, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Draw {
    /// Fit the page to the window, and choose the room to show.
    Prepare,
    Hero,
    Camera,
    /// All that depends on where the camera is.
    Room,
    Animate,
}

/// How far forward each part of a room is drawn.
#[derive(Clone, Copy)]
enum Depth {
    Backdrop,
    Landmarks,
    Scenery,
    Blocks,
    Ground,
    Lines,
    Ink,
    Things,
    Hero,
    Effects,
}

impl Depth {
    /// The place for something at `pixel` of the room, snapped to the pixel grid.
    fn at(self, pixel: Vec2) -> Vec3 {
        let pixel = (pixel + 0.5).floor();
        Vec3::new(pixel.x, -pixel.y, self as u8 as f32)
    }
}

pub fn plugin(app: &mut App) {
    let steps = (Draw::Prepare, Draw::Hero, Draw::Camera, Draw::Room, Draw::Animate);
    app.configure_sets(Update, steps.chain().in_set(Drawing)).add_plugins((
        (style::plugin, canvas::plugin, page::plugin, hud::plugin, touch_controls::plugin),
        (scene::plugin, camera::plugin, backdrop::plugin, tiles::plugin, scenery::plugin),
        (animation::plugin, hero::plugin, things::plugin, effects::plugin, balloons::plugin),
        (sketch::plugin, ink::plugin, marks::plugin, notice::plugin),
        (cycling::plugin, hitboxes::plugin, thumbnail::plugin),
    ));
}
