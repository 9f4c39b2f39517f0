//! The Breakout panel. The ball answers to a hero's paddle, so it is part of that hero.

use bevy::{ecs::query::QueryData, prelude::*};
use serde::Serialize;

use super::{Contacts, Reach, ThingId, with_ids};
use crate::{
    level::{Block, Cell, Chapter, Room, RoomId, Thing, Tile},
    sim::{
        SharedSet,
        blocks::Blocks,
        event::{Announcer, What},
        hero::Pockets,
        ink::Pen,
        physics::{Collider, Mover, Position, Terrain, feet_of},
        stage::{InRoom, Stage},
        units::{BoxExt, PIXEL, TILE, feet_in, length, share, standing, tiles},
    },
};

pub const BALLS: u8 = 3;
const SIZE: IVec2 = IVec2::splat(6 * PIXEL);
const PADDLE: IVec2 = IVec2::new(32 * PIXEL, 6 * PIXEL);
/// From the collider's top to the paddle, which clears the ears.
const PADDLE_LIFT: i32 = 5 * PIXEL;
const SERVE_TICKS: u16 = 70;
const FIRST_SPEED: i32 = 400;
const SPEED_A_BRICK: i32 = 8;
const TOP_SPEED: i32 = 720;
/// A ball that has met neither the paddle nor a brick for this long is served again, for free.
const IDLE_TICKS: u16 = 600;

/// Makes its room a Breakout panel.
#[derive(Component)]
pub struct Court {
    /// A ball that comes down this far is lost.
    floor: i32,
    bricks: u32,
}

pub(super) fn court(at: Cell, room: &Room) -> impl Bundle {
    let bricks =
        room.grid.cells().filter(|(_, tile)| *tile == Tile::Block(Block::Brick)).count() as u32;
    (Court { floor: feet_in(at.vec()).y, bricks }, Reach(tiles(IVec2::ZERO, room.grid.size())))
}

pub fn has_won_court(chapter: &Chapter, room: RoomId, keys_taken: &SharedSet<ThingId>) -> bool {
    with_ids(room, &chapter.rooms[room])
        .any(|(id, thing)| matches!(thing, Thing::Ball { .. }) && keys_taken.contains(&id))
}

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Ball {
    pub feet: IVec2,
    /// Zero while it waits on the paddle.
    pub velocity: IVec2,
    pub lost: u8,
    pub in_play: bool,
    pub broken: u32,
    idle_ticks: u16,
}

/// The paddle of a hero with this box.
pub fn paddle(hero: IRect) -> IRect {
    standing(feet_of(hero).with_y(hero.min.y - PADDLE_LIFT), PADDLE)
}

#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct Batter {
    entity: Entity,
    contacts: &'static Contacts,
    place: &'static InRoom,
    position: &'static Position,
    collider: &'static Collider,
    pen: &'static Pen,
    ball: &'static mut Ball,
    blocks: &'static mut Blocks,
    pockets: &'static mut Pockets,
}

pub(super) fn play_ball(
    stage: Res<Stage>,
    mut announcer: Announcer,
    mut heroes: Query<Batter>,
    courts: Query<(&ThingId, &Court)>,
) {
    for mut hero in &mut heroes {
        let Some((&id, court)) = hero.contacts.among(&courts).next() else { continue };
        hero.ball.in_play = !hero.pockets.keys_taken.contains(&id);
        if !hero.ball.in_play {
            continue;
        }
        let entity = hero.entity;
        let mut say = |what, at| announcer.say(entity, what, at);
        let paddle = paddle(hero.collider.at(hero.position.0));
        let terrain = stage.terrain(hero.place, &hero.blocks, hero.pen);
        hero.ball.idle_ticks = hero.ball.idle_ticks.saturating_add(1);
        if hero.ball.velocity == IVec2::ZERO {
            hero.ball.wait_on(paddle, &terrain);
            continue;
        }

        if let Some(brick) = hero.ball.fly(&terrain, paddle, &mut say) {
            hero.blocks.break_at(brick);
            say(What::Broke(Block::Brick), tiles(brick, IVec2::ONE).center());
        }
        if hero.ball.broken == court.bricks {
            hero.ball.in_play = false;
            hero.pockets.bricks += court.bricks;
            hero.pockets.keys += 1;
            hero.pockets.keys_taken.insert(id);
            say(What::WonKey, hero.ball.feet);
        } else if hero.ball.feet.y >= court.floor {
            say(What::BallLost, hero.ball.feet);
            *hero.ball = Ball {
                velocity: IVec2::ZERO,
                idle_ticks: 0,
                lost: hero.ball.lost + 1,
                ..*hero.ball
            };
            if hero.ball.lost == BALLS {
                let grid = &stage.room(hero.place).grid;
                let round_hero = hero.collider.at(hero.position.0).cells();
                hero.blocks.rebuild(
                    round_hero.filter(|&cell| matches!(grid.get(cell), Some(Tile::Block(_)))),
                    hero.place.clock,
                );
                *hero.ball = default();
            }
        } else if hero.ball.idle_ticks > IDLE_TICKS {
            (hero.ball.velocity, hero.ball.idle_ticks) = (IVec2::ZERO, 0);
        }
    }
}

impl Ball {
    /// Those that score now, but come back unless the panel is won.
    pub fn bricks_at_stake(&self) -> u32 {
        if self.in_play { self.broken } else { 0 }
    }

    /// Ticks on the paddle before a serve.
    pub fn waited(&self) -> u32 {
        if self.velocity == IVec2::ZERO { self.idle_ticks.into() } else { 0 }
    }

    fn wait_on(&mut self, paddle: IRect, terrain: &Terrain) {
        self.feet = paddle.center().with_y(paddle.min.y);
        if self.idle_ticks >= SERVE_TICKS && terrain.is_free(standing(self.feet, SIZE)) {
            let towards_middle = if self.feet.x < terrain.size().x / 2 { 1 } else { -1 };
            self.head(IVec2::new(towards_middle, -3));
            self.idle_ticks = 0;
        }
    }

    /// Moves for a tick, and gives the brick that it hit.
    fn fly(
        &mut self,
        terrain: &Terrain,
        paddle: IRect,
        say: &mut impl FnMut(What, IVec2),
    ) -> Option<IVec2> {
        let body = standing(self.feet, SIZE);
        let path = body.union(body.shifted(self.velocity));
        if self.velocity.y > 0 && path.overlaps(paddle) {
            // From straight up in the middle to about 55 degrees at the ends.
            self.head(IVec2::new(self.feet.x - paddle.center().x, -PADDLE.x * 2 / 5));
            self.idle_ticks = 0;
            say(What::BallBounced, self.feet);
            return None;
        }
        let mut lines = terrain.lines_in(path).filter(|line| line.crossing(body).is_none());
        if let Some(segment) = lines.find_map(|line| line.crossing(path)) {
            let along = share(
                segment.right - segment.left,
                PIXEL,
                length(segment.right - segment.left).max(1),
            );
            self.head(share(along, 2 * self.velocity.dot(along), PIXEL * PIXEL) - self.velocity);
            say(What::BallBounced, self.feet);
            return None;
        }

        let swept = Mover::default().sweep(
            &Terrain { lines: &[], ink: &[], ..*terrain },
            body,
            self.velocity,
        );
        self.feet = feet_of(swept.body);
        let hit_top = swept.hit_ceiling || (swept.body.min.y <= 0 && self.velocity.y < 0);
        let hit = BVec2::new(swept.hit_wall, hit_top || swept.floor.is_some());
        if !hit.any() {
            return None;
        }
        let touched =
            swept.body.shifted(IVec2::select(hit, self.velocity.signum(), IVec2::ZERO)).cells();
        let bricks = touched.filter(|&cell| terrain.tile(cell) == Tile::Block(Block::Brick));
        let brick = bricks.min_by_key(|&cell| length(cell * TILE + TILE / 2 - swept.body.center()));
        match brick {
            Some(_) => (self.broken, self.idle_ticks) = (self.broken + 1, 0),
            None => say(What::BallBounced, self.feet),
        }
        self.head(IVec2::select(hit, -self.velocity, self.velocity));
        brick
    }

    /// Sets off along `heading`, but never so level or so upright that it could stay that way.
    fn head(&mut self, heading: IVec2) {
        let speed = (FIRST_SPEED + SPEED_A_BRICK * self.broken as i32).min(TOP_SPEED);
        let unit = share(heading, PIXEL, length(heading).max(1));
        let signs = IVec2::select(unit.cmplt(IVec2::ZERO), IVec2::NEG_ONE, IVec2::ONE);
        let unit = unit.abs().max(IVec2::new(PIXEL / 12, PIXEL * 2 / 5)) * signs;
        self.velocity = share(unit, speed, length(unit));
    }
}
