//! The rabbit: its state, and one file for each thing that it can do or suffer.

mod charge;
mod duck;
mod gravity;
mod hazards;
mod health;
mod jump;
mod life;
mod motion;
mod placement;
mod pockets;
mod respawn;
mod riding;
mod run;
mod state;

use bevy::prelude::*;

pub use charge::{JumpCharge, leap_height};
pub use duck::Ducking;
pub use gravity::speed_to_rise;
pub use hazards::spike_points;
pub use health::Health;
pub use jump::{Flight, Takeoff};
pub use life::{Life, Stopped};
pub use motion::{Dazed, Origin};
pub use placement::{Arriving, ArrivingItem};
pub use pockets::{Pockets, Score};
pub use respawn::Respawn;
pub use riding::Drift;

pub use state::{Hero, HeroParts, HeroPartsReadOnly, HeroState};

use super::{Step, Tick};

pub(super) fn plugin(app: &mut App) {
    app.register_type::<Ducking>().register_type::<JumpCharge>().add_systems(
        Tick,
        (
            (life::revive, motion::begin_tick).chain().in_set(Step::Revive),
            riding::move_with_lifts.run_if(riding::has_lifts).in_set(Step::Carry),
            (duck::duck, charge::coil, run::run_and_brake, gravity::fall, jump::take_off)
                .chain()
                .in_set(Step::Act),
            motion::sweep_through_terrain.in_set(Step::Move),
            (hazards::die_on_spikes_and_in_pits, respawn::note_safe_ground)
                .chain()
                .in_set(Step::Survive),
        ),
    );
}
