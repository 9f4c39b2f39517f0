//! Selecting, moving, copying and pasting, and dragging the stops of a path.

use bevy::prelude::*;

use super::{
    Editor,
    tools::{area_between, cell_at, thing_at},
};
use crate::level::{
    Cell, Placed, Room, Thing, Tile,
    area::{holds, points},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Selection {
    None,
    /// By its place among the room's things.
    Thing(usize),
    /// In tiles.
    Area(IRect),
}

/// Tiles and things, placed from the top left corner.
#[derive(Resource, Clone, Default)]
pub(super) struct Clipping {
    tiles: Vec<(IVec2, Tile)>,
    things: Vec<Placed>,
    size: IVec2,
}

impl Selection {
    fn area(self, room: &Room) -> Option<IRect> {
        match self {
            Self::None => None,
            Self::Thing(index) => Some(room.things.get(index)?.thing.area(room.grid.size())),
            Self::Area(area) => Some(area),
        }
    }

    /// Takes what is selected out of `room`.
    fn cut(self, room: &mut Room) -> Clipping {
        let Some(area) = self.area(room) else { return Clipping::default() };
        let size = room.grid.size();
        let (tiles, mut things): (Vec<_>, Vec<Placed>) = match self {
            Self::Thing(index) => (Vec::new(), vec![room.things.remove(index)]),
            _ => {
                let is_inside = |placed: &mut Placed| {
                    !matches!(placed.thing, Thing::Edge { .. })
                        && holds(area, placed.thing.area(size).min)
                };
                let things = room.things.extract_if(.., is_inside).collect();
                (
                    points(area)
                        .filter_map(|cell| {
                            Some((cell - area.min, room.grid.set(cell, Tile::Empty)?))
                        })
                        .collect(),
                    things,
                )
            }
        };
        things.iter_mut().for_each(|placed| placed.thing = placed.thing.clone().moved(-area.min));
        Clipping { tiles, things, size: area.size() }
    }
}

impl Clipping {
    fn is_empty(&self) -> bool {
        self.tiles.is_empty() && self.things.is_empty()
    }

    /// With its corner at `corner`, or as near as it fits.
    fn paste(self, room: &mut Room, corner: IVec2) -> Selection {
        let corner = corner.min(room.grid.size() - self.size).max(IVec2::ZERO);
        self.tiles.iter().for_each(|&(cell, tile)| _ = room.grid.set(corner + cell, tile));
        room.things.extend(
            self.things
                .into_iter()
                .map(|placed| Placed { thing: placed.thing.moved(corner), ..placed }),
        );
        match self.tiles.is_empty() {
            true => room.things.len().checked_sub(1).map_or(Selection::None, Selection::Thing),
            false => Selection::Area(IRect { min: corner, max: corner + self.size }),
        }
    }
}

impl Editor {
    pub fn selected_thing(&self) -> Option<&Thing> {
        let Selection::Thing(index) = self.selection else { return None };
        self.room.things.get(index).map(|placed| &placed.thing)
    }

    pub(super) fn selected_area(&self) -> Option<IRect> {
        self.selection.area(&self.room)
    }

    /// The Select tool along `trail`, from the selection that it began with.
    pub(super) fn drag_selection(
        &mut self,
        began_with: Selection,
        trail: &[Vec2],
        adds_stop: bool,
    ) {
        let (from, to) = (cell_at(trail[0]), cell_at(trail[trail.len() - 1]));
        let mut room = self.saved_room().clone();
        let to_inside = to.clamp(IVec2::ZERO, room.grid.size() - 1);
        if let Selection::Thing(index) = began_with
            && let Some(path) =
                room.things.get_mut(index).and_then(|placed| placed.thing.path_mut())
            && (adds_stop || path.contains(&from.into()))
        {
            match path.iter().position(|&stop| stop == Cell::from(from)) {
                Some(stop) if adds_stop => _ = path.remove(stop),
                Some(stop) => path[stop] = to_inside.into(),
                None => path.push(to_inside.into()),
            }
            self.selection = began_with;
            return self.preview(room);
        }
        let grabbed = match began_with {
            Selection::Area(area) if holds(area, from) => began_with,
            _ => thing_at(&room, from).map_or(Selection::None, Selection::Thing),
        };
        self.selection = match grabbed.area(&room) {
            Some(_) if from == to => grabbed,
            Some(area) => grabbed.cut(&mut room).paste(&mut room, area.min + to - from),
            None if from == to => Selection::None,
            None => Selection::Area(
                area_between(from, to).intersect(IRect { min: IVec2::ZERO, max: room.grid.size() }),
            ),
        };
        self.preview(room);
    }

    pub(super) fn copy(&self) -> Option<Clipping> {
        let mut clipping = self.selection.cut(&mut self.room.clone());
        clipping.things.iter_mut().for_each(|placed| *placed = placed.thing.clone().into());
        (!clipping.is_empty()).then_some(clipping)
    }

    pub(super) fn delete_selection(&mut self) -> Result<(), String> {
        std::mem::replace(&mut self.selection, Selection::None).cut(&mut self.room);
        self.commit()
    }

    pub(super) fn paste(&mut self, mut clipping: Clipping) -> Result<(), String> {
        let taken: Vec<String> = self.room.things().filter_map(Thing::only_role).collect();
        clipping
            .things
            .retain(|placed| placed.thing.only_role().is_none_or(|role| !taken.contains(&role)));
        if clipping.is_empty() {
            return Err("A room can have only one of those.".into());
        }
        self.selection = clipping.paste(&mut self.room, cell_at(self.cursor));
        self.tool = super::Tool::Select;
        self.commit()
    }
}
