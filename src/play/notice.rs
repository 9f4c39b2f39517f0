//! Words for the player that are not part of the game's story.

use bevy::prelude::*;

use super::{Run, Screen};
use crate::save::Store;

/// Long enough to read twice.
const SECONDS_A_LETTER: f32 = 0.07;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notice>()
        .init_resource::<Footnote>()
        .add_systems(
            Update,
            (tell_of_store_troubles, expire).chain().run_if(not(in_state(Screen::Loading))),
        )
        .add_systems(
            First,
            clear_footnote.run_if(resource_added::<Run>.or_else(resource_removed::<Run>)),
        );
}

/// A box over the page.
#[derive(Resource, Default)]
pub struct Notice {
    pub words: Option<String>,
    /// With none, it stays until its cause is put right.
    seconds_left: Option<f32>,
}

/// Replaces the panel's name under it. `{jump}` and the like become the player's bindings.
#[derive(Resource, Default, PartialEq)]
pub struct Footnote(pub Option<String>);

impl Notice {
    pub fn lasting(words: Option<String>) -> Self {
        Self { words, seconds_left: None }
    }

    pub fn show(&mut self, words: impl Into<String>) {
        let words = words.into();
        *self = Self {
            seconds_left: Some(2.0 + words.len() as f32 * SECONDS_A_LETTER),
            words: Some(words),
        };
    }

    pub fn brief(world: &mut World, words: impl Into<String>) {
        world.resource_mut::<Self>().show(words);
    }

    pub fn is_lasting(&self) -> bool {
        self.seconds_left.is_none()
    }
}

fn tell_of_store_troubles(store: Res<Store>, mut notice: ResMut<Notice>) {
    if notice.is_lasting()
        && let Some(trouble) = store.take_trouble()
    {
        notice.show(trouble);
    }
}

fn expire(time: Res<Time<Real>>, mut notice: ResMut<Notice>) {
    if let Some(seconds) = &mut notice.bypass_change_detection().seconds_left {
        *seconds -= time.delta_secs();
        if *seconds < 0.0 {
            *notice = default();
        }
    }
}

fn clear_footnote(mut footnote: ResMut<Footnote>) {
    footnote.0 = None;
}
