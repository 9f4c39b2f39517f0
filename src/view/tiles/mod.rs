//! The room's tiles, drawn by `bevy_ecs_tilemap` in chunks that exist only near the camera.

pub mod blocks;
pub mod ground;

use bevy::{ecs::bundle::NoBundleEffect, platform::collections::HashMap, prelude::*};
use bevy_ecs_tilemap::prelude::*;

use super::{Depth, Draw, backdrop::folder, camera::Sight, scene::Shown};
use crate::{
    level::{
        RoomId, Theme,
        area::{holds, points},
    },
    play::PageTurn,
    sim::{stage::Stage, units::TILE_PIXELS},
};

const CHUNK_TILES: i32 = 8;

/// Chunks are kept this far round the panel: scenery is rooted in a chunk, and can be this tall.
const MARGIN_PIXELS: i32 = 6 * TILE_PIXELS;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Tilesets>()
        .add_systems(
            Update,
            (
                retire_chunks.run_if(resource_changed::<Shown>),
                clear_retired,
                stream_chunks,
                blocks::show_changes,
            )
                .chain()
                .in_set(Draw::Room),
        )
        .add_observer(spawn_tilemaps);
}

/// A square of the room on show. All that is drawn for it is its children.
#[derive(Component)]
#[require(Transform, Visibility)]
pub(super) struct Chunk {
    pub room: RoomId,
    /// In tiles.
    pub area: IRect,
}

#[derive(Resource)]
pub struct Tilesets {
    pub ground: HashMap<Theme, Handle<Image>>,
    pub blocks: Handle<Image>,
}

impl FromWorld for Tilesets {
    fn from_world(world: &mut World) -> Self {
        let ground = Theme::ALL
            .map(|theme| (theme, world.load_asset(format!("{}/ground.png", folder(theme)))));
        Self { ground: ground.into(), blocks: world.load_asset("themes/blocks.png") }
    }
}

/// A number that looks random, and is always the same for a place.
pub(super) fn scatter(at: IVec2) -> u32 {
    let mixed = (at.x as u32).wrapping_mul(0x9e37_79b1) ^ (at.y as u32).wrapping_mul(0x85eb_ca6b);
    (mixed ^ mixed >> 15).wrapping_mul(0xc2b2_ae35) >> 12
}

/// A hidden chunk of a room that is no longer on show.
#[derive(Component)]
struct Retired;

fn retire_chunks(chunks: Query<Entity, With<Chunk>>, mut commands: Commands) {
    for chunk in &chunks {
        commands.entity(chunk).remove::<Chunk>().insert((Retired, Visibility::Hidden));
    }
}

/// A room is some 2,000 entities, so a door spreads clearing and building over its slide.
/// Once more than a sliver of the new panel shows, which on a slow machine is soon, all is done.
fn chunks_a_frame(turn: Option<&PageTurn>) -> usize {
    if turn.is_some_and(|turn| turn.timer.fraction() < 0.35) { 2 } else { usize::MAX }
}

fn clear_retired(
    retired: Query<Entity, With<Retired>>,
    turn: Option<Res<PageTurn>>,
    mut commands: Commands,
) {
    for chunk in retired.iter().take(chunks_a_frame(turn.as_deref())) {
        commands.entity(chunk).despawn();
    }
}

fn stream_chunks(
    shown: Res<Shown>,
    stage: If<Res<Stage>>,
    sight: Res<Sight>,
    turn: Option<Res<PageTurn>>,
    chunks: Query<(Entity, &Chunk)>,
    mut commands: Commands,
) {
    let Some(room) = shown.0 else { return };
    let size = stage.chapter.rooms[room].grid.size();
    let chunks_within = |margin| {
        let near =
            sight.inflate(margin).intersect(IRect { min: IVec2::ZERO, max: size * TILE_PIXELS });
        let chunk_pixels = CHUNK_TILES * TILE_PIXELS;
        IRect { min: near.min / chunk_pixels, max: (near.max - 1) / chunk_pixels + 1 }
    };
    let mut missing: Vec<IVec2> = points(chunks_within(MARGIN_PIXELS)).collect();
    // Dropped further out than spawned, or a camera that sways on the line would churn them.
    let kept = chunks_within(2 * MARGIN_PIXELS);
    for (entity, chunk) in &chunks {
        let place = chunk.area.min / CHUNK_TILES;
        missing.retain(|&other| other != place);
        if !holds(kept, place) {
            commands.entity(entity).despawn();
        }
    }
    // The slide begins slowly, and shows the near side first.
    let most = chunks_a_frame(turn.as_deref());
    let first_seen = turn.map_or(IVec2::ZERO, |turn| turn.side.outward());
    let in_sight = chunks_within(0);
    missing.sort_by_key(|&place| (!holds(in_sight, place), place.dot(first_seen)));
    for place in missing.into_iter().take(most) {
        let min = place * CHUNK_TILES;
        commands.spawn(Chunk { room, area: IRect { min, max: (min + CHUNK_TILES).min(size) } });
    }
}

fn spawn_tilemaps(
    added: On<Add, Chunk>,
    chunks: Query<&Chunk>,
    stage: Res<Stage>,
    tilesets: Res<Tilesets>,
    mut commands: Commands,
) {
    let Ok(chunk) = chunks.get(added.entity) else { return };
    let room = &stage.chapter.rooms[chunk.room];
    let ground = Layer {
        image: &tilesets.ground[&room.settings.theme],
        cells_to_a_tile: 2,
        depth: Depth::Ground,
    };
    ground
        .spawn(&mut commands, added.entity, chunk, |at| Some((ground::pick(&room.grid, at)?, ())));
    let blocks = Layer { image: &tilesets.blocks, cells_to_a_tile: 1, depth: Depth::Blocks };
    blocks.spawn(&mut commands, added.entity, chunk, |at| {
        Some((blocks::pick(&room.grid, at)?, blocks::BlockTile(at)))
    });
}

struct Layer<'a> {
    image: &'a Handle<Image>,
    cells_to_a_tile: i32,
    depth: Depth,
}

impl Layer<'_> {
    /// `pick` gives a cell's index in the image, and more for its entity.
    fn spawn<B: Bundle<Effect: NoBundleEffect>>(
        &self,
        commands: &mut Commands,
        parent: Entity,
        chunk: &Chunk,
        pick: impl Fn(IVec2) -> Option<(u32, B)>,
    ) {
        let area = IRect {
            min: chunk.area.min * self.cells_to_a_tile,
            max: chunk.area.max * self.cells_to_a_tile,
        };
        let cells: Vec<_> = points(area).filter_map(|at| Some((at, pick(at)?))).collect();
        if cells.is_empty() {
            return;
        }
        let tilemap = commands.spawn(ChildOf(parent)).id();
        commands.spawn_batch(cells.into_iter().map(move |(at, (index, more))| {
            let position = TilePos::new((at.x - area.min.x) as u32, (area.max.y - 1 - at.y) as u32);
            let texture_index = TileTextureIndex(index);
            (
                ChildOf(tilemap),
                more,
                TileBundle { position, texture_index, tilemap_id: TilemapId(tilemap), ..default() },
            )
        }));

        let pixels = (TILE_PIXELS / self.cells_to_a_tile) as f32;
        commands.entity(tilemap).insert(TilemapBundle {
            size: area.size().as_uvec2().into(),
            tile_size: Vec2::splat(pixels).into(),
            grid_size: Vec2::splat(pixels).into(),
            texture: TilemapTexture::Single(self.image.clone()),
            anchor: TilemapAnchor::TopLeft,
            render_settings: TilemapRenderSettings {
                render_chunk_size: area.size().as_uvec2(),
                y_sort: false,
            },
            transform: Transform::from_translation(self.depth.at(area.min.as_vec2() * pixels)),
            ..default()
        });
    }
}
