//! Tiled's TMX maps, read by the `tiled` crate.

use std::{
    collections::BTreeMap,
    io::{self, Cursor},
    path::Path,
};

use bevy::math::{IRect, IVec2, Vec2};
use tiled::{
    ChunkData, Layer, LayerTile, LayerType, ObjectAlignment, ObjectShape, Orientation,
    PropertyValue, TileLayer,
};

use super::{Flips, Level, Object, Overrides, Place, Report, check_size, tmx_text};
use crate::level::{MAX_ROOM_TILES, area::points_of, write};

/// Rows of air over an infinite map, whose top is otherwise its highest tile.
const HEADROOM: i32 = 4;

pub(super) fn read(
    file: &Path,
    overrides: &Overrides,
    report: &mut Report,
) -> Result<Level, String> {
    let reader = |path: &Path| tmx_text::read(path).map(Cursor::new).map_err(io::Error::other);
    let map =
        tiled::Loader::with_reader(reader).load_tmx_map(file).map_err(|error| error.to_string())?;
    if map.orientation != Orientation::Orthogonal || map.tile_width == 0 || map.tile_height == 0 {
        return Err(format!(
            "the map is {}; only orthogonal maps can be imported",
            map.orientation
        ));
    }
    let name = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let finite = (!map.infinite())
        .then(|| check_size(&name, map.width.into(), map.height.into()))
        .transpose()?;

    let mut layers = Vec::new();
    flatten(map.layers().collect(), Vec2::ZERO, &mut layers);
    let mut grids: Vec<_> = layers
        .iter()
        .filter_map(|(layer, offset)| {
            Some((layer.name.clone(), *offset, tiles_of(layer.as_tile_layer()?, finite)))
        })
        .collect();
    let chosen = overrides.pick_layer(
        &grids.iter().map(|(name, _, tiles)| (name.clone(), tiles.len())).collect::<Vec<_>>(),
    )?;
    let (ground, ground_offset, tiles) = grids.remove(chosen);
    report.note(format!("mapped: layer {ground} -> the ground"), 1);
    grids.iter().for_each(|(name, ..)| report.note(format!("left out: layer {name}"), 1));

    let tile = Vec2::new(map.tile_width as f32, map.tile_height as f32);
    let object_layers = layers
        .iter()
        .filter_map(|(layer, offset)| Some((layer.as_object_layer()?, *offset - ground_offset)));
    let mut objects: Vec<Object> = object_layers
        .flat_map(|(layer, offset)| {
            layer.objects().map(move |object| object_of(object, offset, tile))
        })
        .collect();

    // An infinite map is as large as what is in it.
    let area = match finite {
        Some(size) => IRect { min: IVec2::ZERO, max: size },
        None => {
            let feet = objects
                .iter()
                .flat_map(|object| [object.corner, object.corner + object.size - 0.01])
                .map(|at| at.floor().as_ivec2());
            let cells = tiles.iter().map(|(cell, _)| *cell).chain(feet);
            let area = cells.fold(IRect::EMPTY, |area, cell| area.union_point(cell));
            let span = area.max.as_i64vec2() - area.min.as_i64vec2() + 1;
            let size = check_size(&name, span.x.max(0), span.y.max(0))?;
            let sky = IVec2::Y * HEADROOM.min(MAX_ROOM_TILES as i32 - size.y);
            IRect { min: area.min.saturating_sub(sky), max: area.min.saturating_add(size) }
        }
    };
    objects.iter_mut().for_each(|object| object.corner -= area.min.as_vec2());

    let mut values: BTreeMap<(usize, u32), (usize, Vec<String>)> = BTreeMap::new();
    let mut value_of = |tile: &LayerTile| {
        let count = values.len();
        values.entry((tile.tileset_index(), tile.id())).or_insert_with(|| (count, names_of(tile))).0
    };
    let place = |(cell, tile): &(IVec2, LayerTile)| {
        let flips =
            Flips { swaps_axes: tile.flip_d, mirrors_x: tile.flip_h, mirrors_y: tile.flip_v };
        (*cell - area.min, value_of(tile), flips)
    };
    let tiles = tiles.iter().map(place).collect();
    let mut values: Vec<_> = values.into_values().collect();
    values.sort();
    Ok(Level {
        name,
        place: Place::default(),
        size: area.size(),
        tiles,
        values: values.into_iter().map(|(_, names)| names).collect(),
        objects,
    })
}

fn flatten<'map>(layers: Vec<Layer<'map>>, offset: Vec2, into: &mut Vec<(Layer<'map>, Vec2)>) {
    for layer in layers {
        let offset = offset + Vec2::new(layer.offset_x, layer.offset_y);
        match layer.layer_type() {
            LayerType::Group(group) => flatten(group.layers().collect(), offset, into),
            _ => into.push((layer, offset)),
        }
    }
}

fn tiles_of(layer: TileLayer<'_>, finite: Option<IVec2>) -> Vec<(IVec2, LayerTile<'_>)> {
    let size = finite.unwrap_or(IVec2::new(ChunkData::WIDTH as i32, ChunkData::HEIGHT as i32));
    let corners: Vec<IVec2> = match &layer {
        TileLayer::Finite(_) => vec![IVec2::ZERO],
        TileLayer::Infinite(layer) => {
            layer.chunks().map(|(chunk, _)| IVec2::from(chunk).saturating_mul(size)).collect()
        }
    };
    let cells = corners
        .into_iter()
        .flat_map(|corner| points_of(size).map(move |cell| corner.saturating_add(cell)));
    cells.filter_map(|cell| Some((cell, layer.get_tile(cell.x, cell.y)?))).collect()
}

fn class_of(tile: Option<tiled::Tile>) -> Option<String> {
    tile.map(|tile| tile.user_type.clone()).filter(|class| !class.is_empty())
}

/// Its class, or else "unnamed" so that its tileset's name cannot mislead; then `TILESET:ID` and `ID`.
fn names_of(tile: &LayerTile) -> Vec<String> {
    let class = class_of(tile.get_tile()).unwrap_or_else(|| "unnamed".into());
    vec![class, format!("{}:{}", tile.get_tileset().name, tile.id()), tile.id().to_string()]
}

/// The point of a tile object that its place is of. For any other object it is the top left.
fn pivot_of(tileset: &tiled::Tileset) -> Vec2 {
    Vec2::from(match tileset.object_alignment {
        ObjectAlignment::TopLeft => (0.0, 0.0),
        ObjectAlignment::Top => (0.5, 0.0),
        ObjectAlignment::TopRight => (1.0, 0.0),
        ObjectAlignment::Left => (0.0, 0.5),
        ObjectAlignment::Center => (0.5, 0.5),
        ObjectAlignment::Right => (1.0, 0.5),
        ObjectAlignment::BottomLeft | ObjectAlignment::Unspecified => (0.0, 1.0),
        ObjectAlignment::Bottom => (0.5, 1.0),
        ObjectAlignment::BottomRight => (1.0, 1.0),
    })
}

fn object_of(object: tiled::Object, offset: Vec2, tile: Vec2) -> Object {
    let size = match object.shape {
        ObjectShape::Rect { width, height } | ObjectShape::Ellipse { width, height } => {
            Vec2::new(width, height)
        }
        _ => Vec2::ZERO,
    };
    let shown_tile = object.get_tile();
    let pivot = shown_tile.as_ref().map_or(Vec2::ZERO, |tile| pivot_of(tile.get_tileset()));
    let corner = Vec2::new(object.x, object.y) - size * pivot + offset;
    let names = [
        Some(object.user_type.clone()),
        class_of(shown_tile.and_then(|tile| tile.get_tile())),
        Some(object.name.clone()),
    ];
    let spellings = |(name, value): (&String, &PropertyValue)| {
        let values = match value {
            PropertyValue::BoolValue(value) => vec![value.to_string()],
            PropertyValue::IntValue(value) => vec![value.to_string()],
            PropertyValue::FloatValue(value) => vec![value.round().to_string()],
            // Tiled keeps a choice such as Left as text too.
            PropertyValue::StringValue(text) => vec![text.clone(), write::inline(text)],
            _ => Vec::new(),
        };
        values.into_iter().map(|value| (name.clone(), value)).collect::<Vec<_>>()
    };
    Object {
        names: names.into_iter().flatten().filter(|name| !name.is_empty()).collect(),
        corner: corner / tile,
        size: size / tile,
        fields: object.properties.iter().flat_map(spellings).collect(),
    }
}
