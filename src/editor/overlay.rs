//! What the editor draws over the room: the proof, faults, paths, the selection and jump arcs.

use bevy::prelude::*;

use super::{Editor, Proof, is_editing, rehearsal::Trail, tools::cell_at};
use crate::{
    level::{TILE_PIXELS, Thing, area::points},
    sim::{
        Simulation,
        hero::HeroState,
        stage::Stage,
        units::{feet_in, to_pixels},
    },
    view::{
        Draw, Sketch,
        style::{BLUE, FADED_INK, INK, RED, WHITE, YELLOW},
    },
};

const GREEN: Color = Color::srgb_u8(0x2f, 0x74, 0x55);
/// The real moves, each played both ways.
const JUMPS: [&str; 3] = ["RUN+jump:1 RUN:60", "RUN+jump:70", "charge:36 RUN:80"];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (draw_proof, draw_marks, draw_arcs).chain().run_if(is_editing).in_set(Draw::Room),
    );
}

fn in_pixels(area: IRect) -> Rect {
    IRect { min: area.min * TILE_PIXELS, max: area.max * TILE_PIXELS }.as_rect()
}

fn tile(cell: IVec2) -> Rect {
    in_pixels(IRect { min: cell, max: cell + 1 })
}

fn draw_proof(
    editor: Res<Editor>,
    proof: Res<Proof>,
    trail: Res<Trail>,
    mut sketch: ResMut<Sketch>,
) {
    sketch.is_in_front = true;
    let id = editor.chapter.find(&editor.room.key).unwrap_or(0);
    let in_sight =
        IRect { min: sketch.area().min / TILE_PIXELS, max: sketch.area().max / TILE_PIXELS + 1 };
    for cell in points(in_sight).filter(|&cell| proof.reached.has(id, cell)) {
        sketch.outline(
            Rect::from_center_size(tile(cell).center(), Vec2::splat(2.0)),
            GREEN.lighter(0.15),
        );
    }
    let lifted = |feet: &Vec2| *feet - Vec2::Y * 6.0;
    sketch.dashes(proof.route.iter().map(lifted), GREEN);
    sketch.dashes(proof.route.iter().map(lifted).map(|at| at + Vec2::Y), GREEN);
    trail
        .0
        .iter()
        .filter(|(room, _)| *room == id)
        .for_each(|(_, feet)| sketch.dot(lifted(feet), RED));
    proof.missed_carrots.iter().for_each(|at| cross(&mut sketch, tile(at.vec())));
    proof.needless.iter().for_each(|(_, at)| sketch.outline(tile(at.vec()).inflate(2.0), YELLOW));
}

fn cross(sketch: &mut Sketch, area: Rect) {
    sketch.outline(area, RED);
    sketch.outline(area.inflate(1.0), RED);
    sketch.line([area.min, area.max - 1.0], RED);
}

fn draw_marks(editor: Res<Editor>, mut sketch: ResMut<Sketch>) {
    let size = editor.room.grid.size();
    let file = format!("{}.ron", editor.room.key);
    let faulty: Vec<usize> = editor
        .problems
        .iter()
        .filter(|problem| problem.file == *file)
        .filter_map(|problem| Some(problem.place.as_ref()?.offset))
        .collect();
    for placed in &editor.room.things {
        let area = placed.thing.area(size);
        let area = IRect {
            min: area.min.clamp(IVec2::ZERO, size - 1),
            max: area.max.clamp(IVec2::ONE, size),
        };
        match &placed.thing {
            _ if faulty.contains(&placed.offset) => cross(&mut sketch, in_pixels(area)),
            Thing::Door { .. } | Thing::Edge { .. } | Thing::Ball { .. } | Thing::Eraser { .. } => {
                sketch.outline(in_pixels(area), BLUE)
            }
            Thing::Lift { at, path, .. } | Thing::Flyer { at, path, .. } => {
                sketch.dashes(
                    std::iter::once(at).chain(path).map(|stop| tile(stop.vec()).center()),
                    BLUE,
                );
                path.iter().for_each(|stop| sketch.outline(tile(stop.vec()).inflate(-4.0), BLUE));
            }
            _ => {}
        }
    }
    sketch.outline(in_pixels(IRect { min: IVec2::ZERO, max: size }).inflate(1.0), FADED_INK);
    if let Some(area) = editor.selected_area() {
        sketch.outline(in_pixels(area).inflate(1.0), INK);
        sketch.outline(in_pixels(area), YELLOW);
    }
    sketch.outline(tile(cell_at(editor.cursor)), WHITE);
}

/// The game's own schedule plays each jump, so these cannot disagree with it.
#[derive(Default)]
struct Arcs {
    simulation: Option<(u32, Simulation)>,
    from: IVec2,
    paths: Vec<Vec<Vec2>>,
}

fn draw_arcs(world: &mut World) {
    let mut arcs = world.remove_non_send::<Arcs>().unwrap_or_default();
    let (editor, stage) = (world.resource::<Editor>(), world.resource::<Stage>());
    if !editor.shows_arcs {
        return;
    }
    let from = cell_at(editor.cursor);
    let is_stale = arcs.simulation.take_if(|(commits, _)| *commits != editor.commits).is_some();
    if is_stale || arcs.simulation.is_none() || from != arcs.from {
        let (_, simulation) = arcs
            .simulation
            .get_or_insert_with(|| (editor.commits, Simulation::new(stage.chapter.clone())));
        // From the ground under the pointer, at a run.
        let mut hero = HeroState::at(stage, editor.first_hero(stage).place, feet_in(from));
        hero.position.y += hero
            .terrain(stage)
            .floor_below(hero.body(), 32 * crate::sim::units::TILE)
            .map_or(0, |(gap, _)| gap);
        let hero = HeroState::at(stage, hero.place, hero.position.0);
        let mut play = |(way, sign): (&str, i32), script: &str| {
            let mut start = hero.clone();
            start.velocity.x =
                if script.starts_with("RUN") { sign * crate::sim::tuning::RUN_SPEED } else { 0 };
            let script: crate::input::Script =
                script.replace("RUN", way).parse().expect("the scripts are well formed");
            simulation.flight(start, script.into_intents()).into_iter().map(to_pixels).collect()
        };
        arcs.paths = [("left", -1), ("right", 1)]
            .into_iter()
            .flat_map(|way| JUMPS.map(|script| (way, script)))
            .map(|(way, script)| play(way, script))
            .collect();
        arcs.from = from;
    }
    let mut sketch = world.resource_mut::<Sketch>();
    arcs.paths.iter().for_each(|path| sketch.line(path.iter().copied(), INK));
    world.insert_non_send(arcs);
}
