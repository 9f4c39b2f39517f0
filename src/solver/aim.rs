//! What one search is looking for.

use bevy::math::IVec2;

use crate::{
    level::{Chapter, RoomId},
    sim::{hero::HeroState, physics::Footing, things::ThingId},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Aim {
    Win,
    /// The tick of leaving this room for any other, or winning.
    AnyDoor(RoomId),
    /// The tick of coming into one of these rooms, or winning if `or_win`.
    Enter {
        rooms: Vec<RoomId>,
        or_win: bool,
    },
    /// Standing safely in one of these rooms, from where the route can surely go on, or winning.
    Settle(Vec<RoomId>),
    /// Standing safely anywhere, without first dropping below this height in this room.
    Recover(RoomId, i32),
    /// Having made this checkpoint the respawn point, or taken this extra life. With its feet.
    Claim(ThingId, IVec2),
    /// Having banked one of these, all in one room, and standing safely in a room of `then_in`.
    Carrot {
        any_of: Vec<ThingId>,
        then_in: Vec<RoomId>,
        /// They are the last, so winning with them all in hand does as well.
        are_last: bool,
    },
}

impl Aim {
    /// Banking this one, wherever that leaves the hero.
    pub fn one_carrot(carrot: ThingId, chapter: &Chapter) -> Self {
        Self::Carrot {
            any_of: vec![carrot],
            are_last: true,
            then_in: (0..chapter.rooms.len()).collect(),
        }
    }

    /// `went_through_door` is about the last step alone.
    pub(super) fn is_met(&self, hero: &HeroState, went_through_door: bool) -> bool {
        let (room, won) = (&hero.place.room, hero.life.has_won());
        let is_safe = hero.grounded.is_some_and(Footing::is_fixed);
        match self {
            Self::Win => won,
            Self::AnyDoor(from) => won || room != from,
            Self::Enter { rooms, or_win } => {
                (won && *or_win) || (went_through_door && rooms.contains(room))
            }
            Self::Settle(rooms) => won || (is_safe && rooms.contains(room)),
            Self::Recover(..) => won || is_safe,
            Self::Claim(id, feet) => {
                hero.score.trophies.contains(id)
                    || (hero.respawn.room, hero.respawn.feet) == (id.room.into(), *feet)
            }
            Self::Carrot { any_of, are_last, .. } if won => {
                *are_last && any_of.iter().all(|&id| hero.carrots.has(id))
            }
            Self::Carrot { any_of, then_in, .. } => {
                is_safe
                    && then_in.contains(room)
                    && any_of.iter().any(|id| hero.carrots.banked.contains(id))
            }
        }
    }

    pub(super) fn is_missed(&self, hero: &HeroState) -> bool {
        matches!(*self, Self::Recover(room, lowest) if hero.place.room == room && hero.position.y > lowest)
    }

    /// Whether the route stops on the tick of a door, and not at the end of its step.
    pub(super) fn ends_at_door(&self) -> bool {
        matches!(self, Self::AnyDoor(_) | Self::Enter { .. })
    }
}
