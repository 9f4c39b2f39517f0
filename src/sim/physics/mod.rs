//! Bodies, and how they move through a room without ever entering or passing a solid.
//!
//! A sweep over plain tiles is the hottest code of a tick. It is inlined whole, and the rare cases
//! are kept out of line. They take a copy of the body and their answer is applied as a shift, which
//! lets the compiler keep the body in registers.

mod lift;
mod line;
mod on_lines;
mod on_tiles;
mod shape;
mod sweep;
mod terrain;

use bevy::prelude::*;
use serde::Serialize;

pub use lift::Lift;
pub use line::{Line, LineKind, Segment};
pub use shape::Shape;
pub use sweep::{Mover, Swept};
pub use terrain::Terrain;

pub(super) fn plugin(app: &mut App) {
    app.register_type::<Position>()
        .register_type::<Velocity>()
        .register_type::<Collider>()
        .register_type::<Grounded>();
}

/// Where the feet are: the bottom centre of the [`Collider`].
#[derive(
    Component, Reflect, Clone, Copy, Debug, Default, PartialEq, Deref, DerefMut, Serialize,
)]
#[reflect(Component)]
pub struct Position(pub IVec2);

#[derive(
    Component, Reflect, Clone, Copy, Debug, Default, PartialEq, Deref, DerefMut, Serialize,
)]
#[reflect(Component)]
pub struct Velocity(pub IVec2);

/// The width and height of a body's box.
#[derive(
    Component, Reflect, Clone, Copy, Debug, Default, PartialEq, Deref, DerefMut, Serialize,
)]
#[reflect(Component)]
pub struct Collider(pub IVec2);

impl Collider {
    #[inline]
    pub fn at(self, feet: IVec2) -> IRect {
        super::units::standing(feet, self.0)
    }
}

/// The inverse of [`Collider::at`].
#[inline]
pub fn feet_of(body: IRect) -> IVec2 {
    IVec2::new(body.min.x + body.width() / 2, body.max.y)
}

/// What the body stands on, if anything.
#[derive(Component, Reflect, Clone, Copy, Debug, Default, PartialEq, Deref, Serialize)]
#[reflect(Component)]
pub struct Grounded(pub Option<Footing>);

/// A body that rests on several stands on the first of these.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub enum Footing {
    Solid,
    /// A line that the maker drew.
    Line,
    Platform,
    Ice,
    Block,
    /// By its place among the room's lifts.
    Lift(u16),
    /// A player's stroke.
    Ink,
    /// A line too steep to stand on, with the sideways distance for each pixel of sliding down it.
    Steep(i16),
}

impl Footing {
    /// Ground that is always there, and so is safe to come back to.
    pub fn is_fixed(self) -> bool {
        self <= Self::Ice
    }

    /// Ground that refills the pen and banks carrots.
    pub fn is_real(self) -> bool {
        self < Self::Ink
    }
}

impl Grounded {
    pub fn is_real(&self) -> bool {
        self.0.is_some_and(Footing::is_real)
    }
}
