//! Bodies, and how they move through a room without ever entering or passing a solid.

mod shape;
mod sweep;
mod terrain;

use bevy::prelude::*;
use serde::Serialize;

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
        let min = feet - IVec2::new(self.x / 2, self.y);
        IRect { min, max: min + self.0 }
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
    Platform,
}
