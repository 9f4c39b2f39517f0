//! The room's tiles, drawn by `bevy_ecs_tilemap` in chunks that exist only near the camera.

pub mod blocks;
mod chunks;
pub mod ground;

use bevy::{ecs::bundle::NoBundleEffect, platform::collections::HashMap, prelude::*};
use bevy_ecs_tilemap::prelude::*;

pub(super) use chunks::Chunk;

use super::{Depth, Draw, backdrop::folder};
use crate::{
    level::{Theme, area::points},
    sim::{stage::Stage, units::TILE_PIXELS},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Tilesets>()
        .add_plugins(chunks::plugin)
        .add_systems(Update, blocks::show_changes.after(chunks::stream_chunks).in_set(Draw::Room))
        .add_observer(spawn_tilemaps);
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

fn spawn_tilemaps(
    added: On<Add<Chunk>>,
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
