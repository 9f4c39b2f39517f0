//! Which squares of the room exist: those near the camera.
//!
//! A panel is some 2,000 entities, so what cannot be seen yet, or any more, is built and cleared a
//! chunk to a frame.

use bevy::prelude::*;

use crate::{
    level::{
        RoomId,
        area::{holds, points},
    },
    play::{PageTurn, Screen},
    sim::{
        stage::Stage,
        units::{BoxExt, TILE_PIXELS},
    },
    view::{Draw, camera::Sight, scene::Shown},
};

const CHUNK_TILES: i32 = 8;
const CHUNK_PIXELS: i32 = CHUNK_TILES * TILE_PIXELS;

/// Chunks are kept this far round the panel: scenery is rooted in a chunk, and can be this tall.
const MARGIN_PIXELS: i32 = 6 * TILE_PIXELS;

/// One more is cleared on each frame for this many that wait, so that they cannot pile up.
const BACKLOG: usize = 24;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (retire_all.run_if(resource_changed::<Shown>), clear_retired, stream_chunks)
            .chain()
            .in_set(Draw::Room),
    );
}

/// A square of the room on show. All that is drawn for it is its children.
#[derive(Component)]
#[require(Transform, Visibility)]
pub(in crate::view) struct Chunk {
    pub room: RoomId,
    /// In tiles.
    pub area: IRect,
}

/// A hidden chunk that waits to be cleared.
#[derive(Component)]
struct Retired;

fn retire(commands: &mut Commands, chunk: Entity) {
    commands.entity(chunk).remove::<Chunk>().insert((Retired, Visibility::Hidden));
}

fn retire_all(chunks: Query<Entity, With<Chunk>>, mut commands: Commands) {
    chunks.iter().for_each(|chunk| retire(&mut commands, chunk));
}

fn clear_retired(
    retired: Query<Entity, With<Retired>>,
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    // The editor can retire a whole panel on every frame.
    let most = if *screen == Screen::Game { 1 + retired.count() / BACKLOG } else { usize::MAX };
    retired.iter().take(most).for_each(|chunk| commands.entity(chunk).despawn());
}

pub(super) fn stream_chunks(
    shown: Res<Shown>,
    stage: If<Res<Stage>>,
    sight: Res<Sight>,
    turn: Option<Res<PageTurn>>,
    chunks: Query<(Entity, &Chunk)>,
    mut commands: Commands,
) {
    let Some(room) = shown.0 else { return };
    let size = stage.chapter.rooms[room].grid.size();
    let chunks_under = |pixels: IRect| {
        let pixels = pixels.intersect(IRect { min: IVec2::ZERO, max: size * TILE_PIXELS });
        IRect {
            min: pixels.min / CHUNK_PIXELS,
            max: (pixels.max + CHUNK_PIXELS - 1) / CHUNK_PIXELS,
        }
    };
    let mut missing: Vec<IVec2> = points(chunks_under(sight.inflate(MARGIN_PIXELS))).collect();
    // Dropped further out than spawned, or a camera that sways on the line would churn them.
    let kept = chunks_under(sight.inflate(2 * MARGIN_PIXELS));
    for (entity, chunk) in &chunks {
        let place = chunk.area.min / CHUNK_TILES;
        missing.retain(|&other| other != place);
        if !holds(kept, place) {
            retire(&mut commands, entity);
        }
    }

    // A panel that slides in shows its near side first.
    let (heading, hidden) =
        turn.as_ref().map_or((IVec2::ZERO, 0.0), |turn| (turn.side.outward(), turn.still_to_go()));
    let shift = ((heading * sight.size()).as_vec2() * hidden).as_ivec2();
    let (seen, in_sight) =
        (chunks_under(sight.intersect(sight.shifted(-shift))), chunks_under(**sight));
    missing
        .sort_by_key(|&place| (!holds(seen, place), !holds(in_sight, place), place.dot(heading)));
    let most = match missing.iter().filter(|&&place| holds(seen, place)).count() {
        0 => 1,
        due if turn.is_some() => due,
        // After a cut, the scenery that leans in from the margin is due as well.
        _ => missing.len(),
    };
    for place in missing.into_iter().take(most) {
        let min = place * CHUNK_TILES;
        commands.spawn(Chunk { room, area: IRect { min, max: (min + CHUNK_TILES).min(size) } });
    }
}
