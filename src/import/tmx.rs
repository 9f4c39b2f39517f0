//! Tiled's TMX maps, read by the `tiled` crate.

use std::{
    collections::BTreeMap,
    io::{self, Cursor, Read},
    path::Path,
};

use base64::{Engine, prelude::BASE64_STANDARD as BASE64};
use bevy::math::{IRect, IVec2, Vec2};
use tiled::{
    ChunkData, Layer, LayerTile, LayerType, ObjectShape, Orientation, PropertyValue, TileLayer,
};

use super::{Level, Object, Overrides, Report, check_size, read_text};
use crate::level::{area::points_of, write};

/// For all the layers of a file together.
const MAX_UNPACKED_BYTES: u64 = 64 << 20;

pub(super) fn read(
    file: &Path,
    overrides: &Overrides,
    report: &mut Report,
) -> Result<Level, String> {
    let reader = |path: &Path| {
        read_text(path)
            .and_then(|text| unpack_layers(&text))
            .map(Cursor::new)
            .map_err(io::Error::other)
    };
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
            IRect {
                min: area.min,
                max: area.min.saturating_add(check_size(&name, span.x.max(0), span.y.max(0))?),
            }
        }
    };
    objects.iter_mut().for_each(|object| object.corner -= area.min.as_vec2());

    let mut values: BTreeMap<(usize, u32), (usize, Vec<String>)> = BTreeMap::new();
    let mut value_of = |tile: &LayerTile| {
        let count = values.len();
        values.entry((tile.tileset_index(), tile.id())).or_insert_with(|| (count, names_of(tile))).0
    };
    let tiles = tiles.iter().map(|(cell, tile)| (*cell - area.min, value_of(tile))).collect();
    let mut values: Vec<_> = values.into_values().collect();
    values.sort();
    Ok(Level {
        name,
        world: (0, 0),
        corner: IVec2::ZERO,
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

fn object_of(object: tiled::Object, offset: Vec2, tile: Vec2) -> Object {
    let size = match object.shape {
        ObjectShape::Rect { width, height } | ObjectShape::Ellipse { width, height } => {
            Vec2::new(width, height)
        }
        _ => Vec2::ZERO,
    };
    // A tile object is placed by its bottom left corner, and any other by its top left.
    let shown_tile = object.get_tile();
    let corner =
        Vec2::new(object.x, object.y - if shown_tile.is_some() { size.y } else { 0.0 }) + offset;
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

/// The same XML with each layer in a plain encoding. The crate would unpack without a limit, its
/// zstd needs a C compiler, and it does not read the old `<tile>` tags.
fn unpack_layers(xml: &str) -> Result<String, String> {
    let mut left = MAX_UNPACKED_BYTES;
    let mut parts = xml.split("<data");
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (attributes, rest) = part.split_once('>').unwrap_or((part, ""));
        let found = ["zlib", "gzip", "zstd"]
            .into_iter()
            .find(|method| attributes.contains(method))
            .zip(rest.split_once("</data"));
        if let Some((content, after)) = rest
            .split_once("</data")
            .filter(|_| !attributes.contains("encoding") && !attributes.ends_with('/'))
        {
            plain += &format!("<data encoding=\"csv\">{}</data{after}", tags_as_csv(content));
            continue;
        }
        let Some((method, (content, after))) = found else {
            plain += &format!("<data{part}");
            continue;
        };
        plain += "<data encoding=\"base64\">";
        // Runs of Base64, with the tags of any chunks between them.
        for piece in content.split_inclusive('>') {
            let (text, tag) = piece.split_at(piece.find('<').unwrap_or(piece.len()));
            if !text.trim().is_empty() {
                plain += &BASE64.encode(
                    unpack(method, text, &mut left)
                        .map_err(|error| format!("a layer cannot be unpacked: {error}"))?,
                );
            }
            plain += tag;
        }
        plain += &format!("</data{after}");
    }
    Ok(plain)
}

fn tags_as_csv(content: &str) -> String {
    let mut csv = String::new();
    for tag in content.split_inclusive('>').map(str::trim).filter(|&tag| tag != "</tile>") {
        if tag.starts_with("<tile") {
            let comma = if csv.is_empty() || csv.ends_with('>') { "" } else { "," };
            csv += &format!("{comma}{}", tag.split(['"', '\'']).nth(1).unwrap_or("0"));
        } else {
            csv += tag;
        }
    }
    csv
}

fn unpack(method: &str, text: &str, left: &mut u64) -> Result<Vec<u8>, Box<dyn std::error::Error>> {
    let packed = Cursor::new(BASE64.decode(text.split_whitespace().collect::<String>())?);
    let decoder: Box<dyn Read> = match method {
        "zlib" => Box::new(flate2::read::ZlibDecoder::new(packed)),
        "gzip" => Box::new(flate2::read::GzDecoder::new(packed)),
        _ => Box::new(ruzstd::decoding::StreamingDecoder::new(packed)?),
    };
    let mut bytes = Vec::new();
    decoder.take(*left + 1).read_to_end(&mut bytes)?;
    *left = left
        .checked_sub(bytes.len() as u64)
        .ok_or(format!("it is over the limit of {} MiB", MAX_UNPACKED_BYTES >> 20))?;
    Ok(bytes)
}
