//! Rough distances, which only decide what is tried first. They know walls and doors, and nothing
//! of what the hero can do.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::Aim;
use crate::{
    level::{Chapter, Room, RoomId, Thing, Tile, area::BESIDE},
    sim::{
        hero::HeroState,
        things::with_ids,
        units::{BoxExt, tile_of, tiles},
    },
};

/// Which rooms lead to which.
pub struct Atlas {
    /// By room: each room with a way into it, and the carrots that the way asks for.
    ways_in: Vec<Vec<(RoomId, usize)>>,
    pub goals: Vec<RoomId>,
}

fn wins(thing: &Thing) -> bool {
    matches!(thing, Thing::Goal { .. } | Thing::Edge { to: None, .. })
}

impl Atlas {
    pub fn new(chapter: &Chapter) -> Self {
        let mut ways_in = vec![Vec::new(); chapter.rooms.len()];
        for (from, room) in chapter.rooms.iter().enumerate() {
            for way in room.things() {
                if let Some(to) = way.leads_to().and_then(|to| chapter.find(to)) {
                    ways_in[to].push((from, way.toll()));
                }
            }
        }
        let goals =
            (0..ways_in.len()).filter(|&room| chapter.rooms[room].things().any(wins)).collect();
        Self { ways_in, goals }
    }

    /// By room, the fewest doors to any of `targets` for a hero with `carrots`.
    pub fn doors_to(&self, targets: &[RoomId], carrots: usize) -> Vec<Option<u32>> {
        let mut doors = vec![None; self.ways_in.len()];
        let mut queue: VecDeque<(RoomId, u32)> = targets.iter().map(|&room| (room, 0)).collect();
        while let Some((room, count)) = queue.pop_front() {
            if doors[room].is_none() {
                doors[room] = Some(count);
                let open = self.ways_in[room].iter().filter(|(_, toll)| *toll <= carrots);
                queue.extend(open.map(|&(from, _)| (from, count + 1)));
            }
        }
        doors
    }

    pub fn doors_to_goal(&self, carrots: usize) -> Vec<Option<u32>> {
        self.doors_to(&self.goals, carrots)
    }

    /// The rooms that doors lead to from the first, for a hero who takes every carrot on the way.
    pub fn open_rooms(&self, chapter: &Chapter) -> Vec<RoomId> {
        let mut open: Vec<RoomId> = Vec::new();
        loop {
            let carrots = open.iter().map(|&room| chapter.rooms[room].carrots()).sum();
            let is_open = |&room: &RoomId| self.doors_to(&[room], carrots)[0].is_some();
            let wider: Vec<RoomId> = (0..chapter.rooms.len()).filter(is_open).collect();
            if wider == open {
                return open;
            }
            open = wider;
        }
    }

    /// Whether the shortest way from the first room to a goal passes `room` by.
    pub fn is_side_room(&self, room: RoomId) -> bool {
        let to_goal = self.doors_to_goal(usize::MAX);
        let through = self.doors_to(&[room], usize::MAX)[0].zip(to_goal[room]);
        through.map(|(there, on)| there + on) != to_goal[0]
    }

    /// The rooms that are fewer doors from a goal than `room`. `None` if no doors lead to one.
    pub fn nearer_to_goal(&self, room: RoomId, carrots: usize) -> Option<Vec<RoomId>> {
        let doors = self.doors_to_goal(carrots);
        let here = doors[room].or(self.doors_to_goal(usize::MAX)[room])?;
        let doors = if doors[room].is_some() { doors } else { self.doors_to_goal(usize::MAX) };
        Some(
            (0..doors.len())
                .filter(|&other| doors[other].is_some_and(|count| count < here))
                .collect(),
        )
    }
}

/// In tiles. A room that leads nowhere useful is this many doors away.
const FAR: u32 = 600;
const TILES_A_DOOR: u32 = 60;

/// Distances to one aim.
pub(super) struct Compass {
    /// The carrots to gather, if every way to the aim is through a door that asks for more.
    pub toll: usize,
    aim: Aim,
    doors: Vec<Option<u32>>,
    /// By room and tile, worked out when a hero first gets there.
    fields: Vec<Option<Vec<u32>>>,
}

impl Compass {
    pub fn new(chapter: &Chapter, aim: Aim, start: &HeroState) -> Self {
        let atlas = Atlas::new(chapter);
        let targets = match &aim {
            Aim::Win => atlas.goals.clone(),
            Aim::AnyDoor(_) | Aim::Recover(..) => vec![start.place.room],
            Aim::Enter { rooms, or_win: true } | Aim::Settle(rooms) => {
                [&rooms[..], &atlas.goals].concat()
            }
            Aim::Enter { rooms, .. } => rooms.clone(),
            Aim::Claim(id, _) => vec![id.room.into()],
            Aim::Carrot { any_of, .. } => any_of.iter().map(|id| id.room.into()).collect(),
        };
        let first_room = &chapter.rooms[start.place.room];
        let is_barred = match aim {
            Aim::AnyDoor(_) => first_room
                .things()
                .filter(|way| way.leads_to().is_some())
                .all(|way| way.toll() > start.carrots.count()),
            _ => atlas.doors_to(&targets, start.carrots.count())[start.place.room].is_none(),
        };
        let most = chapter.rooms.iter().flat_map(Room::things).map(Thing::toll).max().unwrap_or(0);
        Self {
            toll: if is_barred { most } else { 0 },
            doors: atlas.doors_to(&targets, usize::MAX),
            fields: vec![None; chapter.rooms.len()],
            aim,
        }
    }

    /// In tiles, or `None` if walls or a lack of doors part the hero from the aim.
    pub fn distance(&mut self, chapter: &Chapter, hero: &HeroState) -> Option<u32> {
        let id = hero.place.room;
        let doors = self.doors[id]?;
        let is_there = match &self.aim {
            Aim::Carrot { any_of, .. } => any_of.iter().any(|&carrot| hero.carrots.has(carrot)),
            Aim::Settle(rooms) => rooms.contains(&id),
            Aim::Recover(..) => true,
            _ => false,
        };
        if is_there {
            return Some(0);
        }
        let room = &chapter.rooms[id];
        if self.fields[id].is_none() {
            self.fields[id] = Some(flood(room, self.targets_in(chapter, id, doors)));
        }
        let centre = hero.body().center();
        let cell = IVec2::new(tile_of(centre.x), tile_of(centre.y))
            .clamp(IVec2::ZERO, room.grid.size() - 1);
        let steps = self.fields[id].as_ref()?[(cell.y * room.grid.size().x + cell.x) as usize];
        (steps != u32::MAX).then(|| steps + 2 + doors * TILES_A_DOOR)
    }

    pub fn or_far(distance: Option<u32>) -> u32 {
        distance.unwrap_or(FAR)
    }

    fn targets_in(&self, chapter: &Chapter, id: RoomId, doors: u32) -> Vec<IVec2> {
        let room = &chapter.rooms[id];
        let leads_on = |thing: &Thing| {
            let to = thing.leads_to().and_then(|to| chapter.find(to));
            to.is_some_and(|to| match &self.aim {
                Aim::AnyDoor(_) => true,
                Aim::Enter { rooms, .. } | Aim::Settle(rooms) if rooms.contains(&to) => true,
                _ => self.doors[to].is_some_and(|other| other < doors),
            })
        };
        let wanted = with_ids(id, room).filter(|(thing_id, thing)| match &self.aim {
            Aim::Carrot { any_of, .. } => any_of.contains(thing_id) || leads_on(thing),
            Aim::Claim(id, _) => id == thing_id || leads_on(thing),
            Aim::Enter { or_win: false, .. } => leads_on(thing),
            _ => wins(thing) || leads_on(thing),
        });
        wanted
            .flat_map(|(_, thing)| {
                let area = thing.area(room.grid.size());
                tiles(area.min, area.size()).cells()
            })
            .collect()
    }
}

/// Steps from each tile to the nearest target. The open sky joins the tiles of the top row.
fn flood(room: &Room, targets: Vec<IVec2>) -> Vec<u32> {
    let size = room.grid.size();
    let mut steps = vec![u32::MAX; size.element_product() as usize];
    let mut queue: VecDeque<(IVec2, u32)> = targets.into_iter().map(|cell| (cell, 0)).collect();
    let mut sky = vec![false; size.x as usize];
    while let Some((cell, count)) = queue.pop_front() {
        let is_new = match room.grid.get(cell) {
            Some(Tile::Solid | Tile::Ice) => false,
            Some(_) => {
                let known = &mut steps[(cell.y * size.x + cell.x) as usize];
                let is_new = *known == u32::MAX;
                *known = count.min(*known);
                is_new
            }
            None => {
                cell.y == -1
                    && sky
                        .get_mut(cell.x as usize)
                        .is_some_and(|seen| !std::mem::replace(seen, true))
            }
        };
        if is_new {
            queue.extend(BESIDE.map(|step| (cell + step, count + 1)));
        }
    }
    // A hero over the top of a wall is looked up in the top row.
    let nearest_in_top_row = steps[..size.x as usize].iter().copied().min().unwrap_or(u32::MAX);
    steps[..size.x as usize]
        .iter_mut()
        .for_each(|top| *top = (*top).min(nearest_in_top_row.saturating_add(size.x as u32)));
    steps
}
