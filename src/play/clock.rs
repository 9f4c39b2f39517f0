//! How many ticks a frame runs.

use std::time::Duration;

use bevy::{prelude::*, time::TimeSystems};

use crate::{save::Settings, sim::units::TICKS_PER_SECOND};

/// After a stall, a long burst of ticks would run the hero off a ledge unseen.
const LONGEST_FRAME: Duration = Duration::from_millis(100);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, set_tick_rate.run_if(resource_changed::<Settings>))
        .add_systems(First, limit_catching_up.before(TimeSystems));
}

/// A slower game has fewer ticks a second. The ticks are the same, so no jump changes.
fn set_tick_rate(settings: Res<Settings>, mut time: ResMut<Time<Fixed>>) {
    time.set_timestep_hz(f64::from(TICKS_PER_SECOND) * f64::from(settings.speed()) / 100.0);
}

/// Bevy applies the limit after the speed, so a fixed one would hold back whatever is sped up.
pub(super) fn limit_catching_up(mut time: ResMut<Time<Virtual>>) {
    let limit = LONGEST_FRAME.mul_f64(time.relative_speed_f64());
    time.set_max_delta(limit);
}
