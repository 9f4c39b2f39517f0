//! From levels to room files that pass `check`.

use std::collections::BTreeMap;

use bevy::math::{I64Vec2, IRect, IVec2, Vec2};

use super::{Level, Object, Overrides, Report};
use crate::level::{
    CHAPTER_KEY, Cell, Files, Grid, MAX_ENTITIES, MAX_ROOMS, Room, Side, Thing, Tile, check_key,
    write,
};

pub(super) fn convert(
    name: &str,
    levels: &[Level],
    overrides: &Overrides,
    report: &mut Report,
) -> Result<Files, String> {
    if !(1..=MAX_ROOMS).contains(&levels.len()) {
        return Err(format!("it has {} levels; the limit is 1 to {MAX_ROOMS} rooms", levels.len()));
    }
    let mut rooms: Vec<Room> = Vec::new();
    for level in levels {
        let room = room_of(level, &free_key(&level.name, &rooms), overrides, report)?;
        rooms.push(room);
    }
    for (from, to) in (0..levels.len()).flat_map(|from| (0..levels.len()).map(move |to| (from, to)))
    {
        if from != to && levels[from].place.world == levels[to].place.world {
            let doors =
                doors_between(&rooms[from], &rooms[to], offset_between(&levels[from], &levels[to]));
            report.note("mapped: openings between neighbours -> Door".into(), doors.len());
            rooms[from].things.extend(doors.into_iter().map(Into::into));
        }
    }

    let first = rooms.iter().position(|room| room.start().is_some()).unwrap_or(0);
    if rooms[first].start().is_none() {
        let grid = &rooms[first].grid;
        let open = grid.cells().filter(|(_, tile)| *tile == Tile::Empty).map(|(cell, _)| cell);
        let at = Cell::from(
            open.min_by_key(|&cell| (!grid.can_stand_in(cell), cell.x, -cell.y))
                .ok_or("the first level has no open tile; choose its ground with --layer")?,
        );
        report.note(
            format!("added: a Start at {at} of {}, since the map names none", rooms[first].key),
            1,
        );
        rooms[first].things.push(Thing::Start { at }.into());
    }

    let header = format!(
        "Chapter(\n    version: 1,\n    name: {},\n    start: {},\n)\n",
        write::inline(&name),
        write::inline(&rooms[first].key)
    );
    let text = |room: &Room| {
        write::rewrite(
            &write::new_room(&room.name, &room.grid),
            &Room { things: Vec::new(), ..room.clone() },
            room,
        )
    };
    let texts = rooms
        .iter()
        .map(|room| (room.key.clone(), text(room)))
        .chain([(CHAPTER_KEY.into(), header)]);
    let files = Files { entry: CHAPTER_KEY.into(), texts: texts.collect() };
    files.load().map_err(|problems| problems.summary())?;
    Ok(files)
}

fn free_key(name: &str, rooms: &[Room]) -> String {
    let plain: String = name
        .chars()
        .take(24)
        .map(|symbol| if symbol.is_alphanumeric() || symbol == '_' { symbol } else { '-' })
        .collect();
    let is_free = |key: &String| {
        let mut taken = rooms.iter().map(|room| room.key.as_str()).chain([CHAPTER_KEY]);
        check_key(key).is_ok() && taken.all(|other| other.to_lowercase() != key.to_lowercase())
    };
    std::iter::once(plain.clone())
        .chain((2..).map(|number| format!("{plain}-{number}")))
        .find(is_free)
        .unwrap_or(plain)
}

fn room_of(
    level: &Level,
    key: &str,
    overrides: &Overrides,
    report: &mut Report,
) -> Result<Room, String> {
    let meanings: Vec<Tile> = level.values.iter().map(|names| overrides.tile(names)).collect();
    let mut uses: BTreeMap<(usize, char), usize> = BTreeMap::new();
    let mut grid = Grid::from_fn(level.size, |_| None);
    for &(cell, value, flips) in &level.tiles {
        let tile = flips.apply(meanings[value]);
        grid.set(cell, tile);
        *uses.entry((value, tile.symbol())).or_default() += 1;
    }
    for ((value, symbol), uses) in uses {
        let name = &level.values[value][0];
        let line = match meanings[value] {
            Tile::Empty => format!("left out: tile {name}"),
            _ => format!("mapped: tile {name} -> {symbol}"),
        };
        report.note(line, uses);
    }

    let mut room = Room::new(key, &level.name, grid);
    for object in &level.objects {
        let name = object.names.first().map_or("with no name", String::as_str);
        let thing = overrides
            .kind(&object.names)
            .ok_or("no kind of that name; use --entity".to_owned())
            .and_then(|kind| thing_of(object, kind, &room));
        match thing {
            Ok(_) if room.things.len() == MAX_ENTITIES => {
                return Err(format!("{} is over the limit of {MAX_ENTITIES} entities", level.name));
            }
            Ok(thing) => {
                report.note(format!("mapped: entity {name} -> {}", thing.kind()), 1);
                room.things.push(thing.into());
            }
            Err(cause) => report.note(format!("left out: entity {name} ({cause})"), 1),
        }
    }
    Ok(room)
}

fn thing_of(object: &Object, kind: &str, room: &Room) -> Result<Thing, String> {
    if kind == "Door" {
        return Err("doors come from levels that touch; add others in the editor".into());
    }
    let cell = |point: Vec2| point.clamp(Vec2::splat(-1e6), Vec2::splat(1e6)).floor().as_ivec2();
    // By the tile above its feet, which a hand may have put a little way into the ground.
    let feet = object.corner + object.size * Vec2::new(0.5, 1.0);
    let cells = [(object.size.y / 2.0).clamp(0.01, 0.5), 0.5].map(|up| cell(feet - Vec2::Y * up));
    let is_air =
        |&at: &IVec2| room.grid.get(at).is_some_and(|tile| tile.is_open() && !tile.is_floor());
    let at = match kind {
        "Lift" => cell(object.corner + 0.5),
        _ => cells.into_iter().find(is_air).unwrap_or(cells[0]),
    };
    let thing = Thing::sample(kind, at.into(), &room.grid, &room.key).ok_or("it cannot be made")?;
    let fields = object.fields.iter().filter(|(name, _)| name != "at");
    let thing = fields.fold(thing, |thing, (name, value)| {
        thing.with_field(&name.to_lowercase(), Some(value)).unwrap_or(thing)
    });
    if let Some(role) = thing
        .only_role()
        .filter(|role| room.things().any(|other| other.only_role().as_ref() == Some(role)))
    {
        return Err(format!("the room already has {role}"));
    }
    thing.check(&room.grid).map(|()| thing)
}

/// In tiles. Levels that touch still do when their sizes have been rounded up to whole tiles.
fn offset_between(from: &Level, to: &Level) -> IVec2 {
    let pixels = to.place.corner - from.place.corner;
    let nearest = (pixels + from.place.tile / 2).div_euclid(I64Vec2::splat(from.place.tile));
    let nearest = nearest.clamp(I64Vec2::splat(-1 << 28), I64Vec2::splat(1 << 28)).as_ivec2();
    let before = IVec2::select(pixels.cmpeq(-to.place.size), -to.size, nearest);
    IVec2::select(pixels.cmpeq(from.place.size), from.size, before)
}

/// A door for each stretch that is open on both sides, where `to` lies at `offset` from `from`.
fn doors_between(from: &Room, to: &Room, offset: IVec2) -> Vec<Thing> {
    let (size, other) = (from.grid.size(), IRect { min: offset, max: offset + to.grid.size() });
    let touches = |side: &Side| match side {
        Side::Left => other.max.x == 0,
        Side::Right => other.min.x == size.x,
        Side::Top => other.max.y == 0,
        Side::Bottom => other.min.y == size.y,
    };
    let Some(side) = Side::ALL.into_iter().find(touches) else {
        return Vec::new();
    };
    let (out, edge) = (side.outward(), Thing::Edge { side, to: None }.area(size));
    let cells: Vec<IVec2> =
        (0..edge.size().max_element()).map(|step| edge.min + out.perp().abs() * step).collect();
    let is_open = |grid: &Grid, cell| grid.get(cell).is_some_and(|tile: Tile| !tile.is_wall());
    let door = |gap: &[IVec2]| {
        let arrival = gap[0] + out - offset;
        let shift = -offset * out.perp().abs();
        Thing::Door {
            at: gap[0].into(),
            size: Some((gap[gap.len() - 1] - gap[0] + 1).into()),
            to: to.key.clone(),
            arrive_x: (out.x != 0).then_some(arrival.x),
            arrive_y: (out.y != 0).then_some(arrival.y),
            shift: (shift != IVec2::ZERO).then(|| shift.into()),
            carrots: None,
        }
    };
    cells
        .split(|&cell| !is_open(&from.grid, cell) || !is_open(&to.grid, cell + out - offset))
        .filter(|gap| !gap.is_empty())
        .map(door)
        .collect()
}
