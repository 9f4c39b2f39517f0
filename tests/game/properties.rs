//! What holds for any room and any input.

use bevy::prelude::*;
use inkhop::{
    level::{Chapter, Grid, Sides, Slope, Tile},
    sim::{
        self,
        hero::HeroState,
        intent::{Buttons, Intent},
        physics::{Collider, Footing, Mover, Terrain},
        units::{BoxExt, TILE},
    },
};
use proptest::prelude::*;

use crate::support::{Run, load, room, seeded};

const SIZE: usize = 12;

/// A walled room of random tiles, with a clear start.
fn any_room() -> impl Strategy<Value = Chapter> {
    let symbols: Vec<char> = r"..........................###=/\([])~_159aeo^iw%r".chars().collect();
    prop::collection::vec(prop::sample::select(symbols), SIZE * SIZE).prop_map(|mut tiles| {
        tiles[SIZE * SIZE / 2 + SIZE / 2] = 'S';
        let rows = tiles.chunks(SIZE).map(|row| format!("#{}# ", String::from_iter(row)));
        let picture = format!("{0} {1}{0}", "#".repeat(SIZE + 2), String::from_iter(rows));
        // Open space beyond the walls, so that going through one would show.
        let padded: Vec<String> = picture.split(' ').map(|row| format!("..{row}..")).collect();
        load(&[("a", room(&padded.join(" "), ""))]).unwrap()
    })
}

pub fn any_input() -> impl Strategy<Value = Vec<Intent>> {
    prop::collection::vec((0..64u16, 1..25usize), 1..40).prop_map(|steps| {
        let held = |(bits, ticks)| vec![Buttons::from_bits_truncate(bits).into(); ticks];
        steps.into_iter().flat_map(held).collect()
    })
}

/// Worked out from the tiles' geometry, apart from the code under test.
pub fn is_inside_ground(grid: &Grid, body: IRect) -> bool {
    body.cells().any(|cell| {
        let part = body.shifted(-cell * TILE).intersect(IRect::new(0, 0, TILE, TILE));
        let (left, right, feet) = (part.min.x, part.max.x, part.max.y);
        match grid.get(cell) {
            Some(Tile::Solid) => true,
            Some(Tile::Gate(sides)) => sides == Sides::all(),
            Some(Tile::UpperHalf) => part.min.y < TILE / 2,
            Some(Tile::LowerHalf) => feet > TILE / 2,
            Some(Tile::Slope(Slope::SteepUp)) => feet > TILE - right,
            Some(Tile::Slope(Slope::SteepDown)) => feet > left,
            Some(Tile::Slope(Slope::LowUp)) => 2 * feet > 2 * TILE - right,
            Some(Tile::Slope(Slope::HighUp)) => 2 * feet > TILE - right,
            Some(Tile::Slope(Slope::HighDown)) => 2 * feet > left,
            Some(Tile::Slope(Slope::LowDown)) => 2 * feet > TILE + left,
            _ => false,
        }
    })
}

fn is_within_walls(body: IRect) -> bool {
    let inside = IRect::new(3 * TILE, TILE, (3 + SIZE as i32) * TILE, (1 + SIZE as i32) * TILE);
    inside.union(body) == inside
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_hero_is_never_inside_a_solid_or_through_one(chapter in any_room(), input in any_input()) {
        let mut run = Run::of(chapter.clone());
        for intent in input {
            let body = run.step(intent).body();
            prop_assert!(!is_inside_ground(&chapter.rooms[0].grid, body) && is_within_walls(body));
        }
    }

    #[test]
    fn no_box_at_any_speed_is_inside_a_solid_or_through_one(
        chapter in any_room(),
        size in (1..3 * TILE, 1..3 * TILE),
        throws in prop::collection::vec((-TILE..TILE, -TILE..TILE, 0..8, any::<bool>()), 60),
    ) {
        let grid = &chapter.rooms[0].grid;
        let collider = Collider(size.into());
        let mut spots = grid.cells().map(|(cell, _)| collider.at(cell * TILE));
        let Some(mut body) = spots.find(|&body| is_within_walls(body) && !is_inside_ground(grid, body)) else {
            return Ok(());
        };
        for (x, y, doublings, clings) in throws {
            let mover = Mover { footing: clings.then_some(Footing::Solid), nudge: TILE / 4 };
            body = mover.sweep(&Terrain::fixed(grid, &[]), body, IVec2::new(x, y) << doublings).body;
            prop_assert!(!is_inside_ground(grid, body) && is_within_walls(body));
            prop_assert_eq!(body.size(), collider.0);
        }
    }

    #[test]
    fn the_same_input_gives_the_same_state_whoever_else_plays(
        chapter in any_room(),
        input in any_input(),
        other_input in any_input(),
    ) {
        let mut alone = Run::of(chapter.clone());
        let mut crowded = Run::of(chapter);
        let start = crowded.state();
        let other = crowded.app.world_mut().spawn(start).id();
        for (&intent, &other_intent) in input.iter().zip(other_input.iter().cycle()) {
            crowded.app.world_mut().entity_mut(other).insert(other_intent);
            prop_assert_eq!(alone.step(intent).hero, crowded.step(intent).hero);
        }
    }

    #[test]
    fn a_copy_of_a_hero_plays_on_as_the_hero_does(
        chapter in any_room(),
        before in any_input(),
        after in any_input(),
    ) {
        let mut run = Run::of(chapter);
        before.into_iter().for_each(|intent| _ = run.tick(intent));
        let (state, hero) = (run.state(), run.hero);
        let world = run.app.world_mut();
        let copy = world.spawn(state).id();
        for intent in after {
            world.insert_batch([(hero, intent), (copy, intent)]);
            world.run_schedule(sim::Tick);
        }
        prop_assert_eq!(HeroState::of(world.entity(copy)), HeroState::of(world.entity(hero)));
    }
}
