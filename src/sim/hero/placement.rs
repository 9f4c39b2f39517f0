//! Putting a hero down in a room: at the start, through a door, or after a death.

use bevy::{ecs::query::QueryData, math::i64vec2, prelude::*};

use super::{
    Dazed, Drift, Ducking, Flight, Health, JumpCharge, Origin, Pockets, Respawn, Takeoff, duck,
};
use crate::{
    level::{RoomId, Tile},
    sim::{
        blocks::Blocks,
        ink::Pen,
        physics::{Collider, Footing, Grounded, Position, Terrain, Velocity},
        stage::{InRoom, Stage},
        things::{Ball, Carrots, Eraser, Gone, has_won_court},
        tuning::{HERO_HEIGHT, HERO_WIDTH},
        units::{BoxExt, TILE, feet_in, tile_of},
    },
};

/// The parts of a hero that change when it is put somewhere else.
#[derive(QueryData)]
#[query_data(mutable)]
pub struct Arriving {
    pub place: &'static mut InRoom,
    pub position: &'static mut Position,
    pub velocity: &'static mut Velocity,
    pub collider: &'static mut Collider,
    pub origin: &'static mut Origin,
    pub flight: &'static mut Flight,
    pub grounded: &'static mut Grounded,
    pub takeoff: &'static mut Takeoff,
    pub respawn: &'static mut Respawn,
    pub carrots: &'static mut Carrots,
    pub pockets: &'static mut Pockets,
    ducking: &'static mut Ducking,
    charge: &'static mut JumpCharge,
    dazed: &'static mut Dazed,
    drift: &'static mut Drift,
    health: &'static mut Health,
    blocks: &'static mut Blocks,
    pen: &'static mut Pen,
    gone: &'static mut Gone,
    ball: &'static mut Ball,
    eraser: &'static mut Eraser,
}

impl ArrivingItem<'_, '_> {
    /// Moves the hero to `room`, as near to `feet` as it fits. Its own speed carries over.
    pub fn enter(&mut self, stage: &Stage, room: RoomId, feet: IVec2) {
        self.pockets.helmet = false;
        self.blocks.swapped = false;
        self.respawn.provisional = true;
        *self.pen = Pen::new(&stage.chapter.rooms[room], &self.pockets);
        self.put(stage, room, feet);
    }

    pub(super) fn come_back(&mut self, stage: &Stage) {
        self.velocity.0 = IVec2::ZERO;
        self.ducking.0 = false;
        *self.flight = default();
        *self.dazed = default();
        *self.health = default();
        *self.pockets = self.respawn.pockets.clone();
        *self.blocks = self.respawn.blocks.clone();
        self.carrots.drop_unbanked();
        let room = self.respawn.room;
        self.pen.start_again(&stage.chapter.rooms[room], &self.pockets, room == self.place.room);
        self.put(stage, room, self.respawn.feet);
    }

    fn put(&mut self, stage: &Stage, room: RoomId, feet: IVec2) {
        *self.place = InRoom { room, clock: 0 };
        self.blocks.enter(room, has_won_court(&stage.chapter, room, &self.pockets.keys_taken));
        let terrain = stage.terrain(&self.place, &self.blocks, &self.pen);
        (self.position.0, *self.ducking) = find_space(&terrain, feet, *self.ducking);
        *self.collider = duck::collider(*self.ducking);
        self.origin.body = self.collider.at(self.position.0);
        let rising = self.velocity.y < 0;
        *self.grounded = if rising { default() } else { footing(&terrain, self.origin.body) };
        // A button let go while the page turns must not fire a leap in the new room.
        *self.charge = default();
        *self.takeoff = default();
        *self.drift = default();
        *self.gone = default();
        *self.ball = default();
        *self.eraser = default();
    }
}

pub(super) fn footing(terrain: &Terrain, body: IRect) -> Grounded {
    let floor = terrain.floor_below(body, 0).map(|(_, footing)| footing);
    Grounded(floor.filter(|footing| !matches!(footing, Footing::Steep(_))))
}

/// Where the hero fits at or near `feet`, and whether it has to duck there.
pub(super) fn find_space(terrain: &Terrain, feet: IVec2, ducking: Ducking) -> (IVec2, Ducking) {
    let size = terrain.size();
    let feet =
        feet.clamp(IVec2::new(HERO_WIDTH / 2, HERO_HEIGHT / 2), size - IVec2::X * (HERO_WIDTH / 2));
    let fits = |feet: IVec2, ducking| terrain.is_free(duck::collider(ducking).at(feet));
    if let Some(ducking) = [ducking, Ducking(true)].into_iter().find(|&pose| fits(feet, pose)) {
        return (feet, ducking);
    }

    // Rooms that do not quite line up are common: step up onto the ground that is there.
    let raised = duck::collider(ducking).at(feet - IVec2::Y * TILE);
    if terrain.is_free(raised)
        && let Some((gap, _)) = terrain.floor_below(raised, TILE)
        && raised.max.y + gap > 0
    {
        return (feet.with_y(raised.max.y + gap), ducking);
    }

    // The nearest open tile, of which a valid room has one. Its own column is best, or the hero
    // could be put on the far side of a wall.
    let room = IRect { min: IVec2::ZERO, max: size };
    let distance = |spot: &IVec2| ((*spot - feet).as_i64vec2() * i64vec2(4, 1)).length_squared();
    let is_over_spikes = |feet: &IVec2| {
        let below = (tile_of(feet.y - 1)..tile_of(size.y))
            .map(|row| terrain.tile(IVec2::new(tile_of(feet.x), row)));
        matches!(below.take(8).find(|&tile| tile != Tile::Empty), Some(Tile::Spikes(_)))
    };
    let open = room.cells().filter(|&cell| terrain.tile(cell).is_open()).map(feet_in);
    (
        open.filter(|&spot| fits(spot, ducking))
            .min_by_key(|spot| (is_over_spikes(spot), distance(spot)))
            .unwrap_or(feet),
        ducking,
    )
}
