//! LDtk projects, after the JSON format of LDtk 1.x.

use std::path::Path;

use bevy::math::{I64Vec2, Vec2};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;

use super::{Flips, Level, Object, Overrides, Place, Report, check_size, read_text};
use crate::level::{MAX_ROOMS, area::points_of, write};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Project {
    defs: Definitions,
    // Not a flattened `World`: serde would first hold all of it, unused tiles too, as a tree.
    #[serde(default)]
    levels: Vec<LevelData>,
    world_layout: Option<String>,
    #[serde(default)]
    worlds: Vec<World>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct World {
    #[serde(default)]
    levels: Vec<LevelData>,
    world_layout: Option<String>,
}

#[derive(Deserialize)]
struct Definitions {
    layers: Vec<LayerDefinition>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct LayerDefinition {
    identifier: String,
    #[serde(default)]
    int_grid_values: Vec<GridValue>,
}

#[derive(Deserialize)]
struct GridValue {
    value: u32,
    identifier: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct LevelData {
    identifier: String,
    #[serde(default)]
    world_x: i32,
    #[serde(default)]
    world_y: i32,
    #[serde(default)]
    world_depth: i64,
    px_wid: Option<u32>,
    px_hei: Option<u32>,
    /// Null where levels are saved in files of their own.
    layer_instances: Option<Vec<Layer>>,
    external_rel_path: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Layer {
    #[serde(rename = "__identifier")]
    name: String,
    #[serde(rename = "__type")]
    kind: String,
    #[serde(rename = "__cWid")]
    columns: i64,
    #[serde(rename = "__cHei")]
    rows: i64,
    #[serde(rename = "__gridSize")]
    grid_size: std::num::NonZeroU16,
    #[serde(rename = "__pxTotalOffsetX", default)]
    offset_x: f32,
    #[serde(rename = "__pxTotalOffsetY", default)]
    offset_y: f32,
    #[serde(default)]
    int_grid_csv: Vec<u32>,
    #[serde(default)]
    entity_instances: Vec<Entity>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Entity {
    #[serde(rename = "__identifier")]
    name: String,
    /// Of its pivot.
    px: [f32; 2],
    #[serde(rename = "__pivot", default)]
    pivot: [f32; 2],
    #[serde(default)]
    width: f32,
    #[serde(default)]
    height: f32,
    #[serde(default)]
    field_instances: Vec<Field>,
}

#[derive(Deserialize)]
struct Field {
    #[serde(rename = "__identifier")]
    name: String,
    #[serde(rename = "__type", default)]
    kind: String,
    #[serde(rename = "__value")]
    value: Value,
}

fn parse<T: DeserializeOwned>(file: &Path) -> Result<T, String> {
    serde_json::from_str(&read_text(file)?)
        .map_err(|error| format!("{} is not as LDtk writes it: {error}", file.display()))
}

pub(super) fn read(
    file: &Path,
    overrides: &Overrides,
    report: &mut Report,
) -> Result<Vec<Level>, String> {
    let Project { defs, levels, world_layout, worlds } = parse(file)?;
    let mut worlds: Vec<World> =
        std::iter::once(World { levels, world_layout }).chain(worlds).collect();
    if worlds.iter().map(|world| world.levels.len()).sum::<usize>() > MAX_ROOMS {
        return Err(format!("it is over the limit of {MAX_ROOMS} rooms"));
    }
    for level in worlds.iter_mut().flat_map(|world| &mut world.levels) {
        if let (None, Some(path)) = (&level.layer_instances, &level.external_rel_path) {
            level.layer_instances = parse::<LevelData>(&file.with_file_name(path))?.layer_instances;
        }
    }

    // One layer for the whole project, or an empty stretch of it would give way to another.
    let all_layers = || {
        worlds
            .iter()
            .flat_map(|world| &world.levels)
            .flat_map(|level| level.layer_instances.iter().flatten())
    };
    let mut grids: Vec<(String, usize)> = Vec::new();
    for layer in all_layers().filter(|layer| layer.kind == "IntGrid") {
        let tiles = layer.int_grid_csv.iter().filter(|&&value| value > 0).count();
        match grids.iter_mut().find(|(name, _)| *name == layer.name) {
            Some((_, total)) => *total += tiles,
            None => grids.push((layer.name.clone(), tiles)),
        }
    }
    let chosen = &grids[overrides.pick_layer(&grids)?].0;
    for layer in all_layers().filter(|layer| layer.kind != "Entities") {
        report.note(
            if layer.name == *chosen {
                format!("mapped: layer {chosen} -> the ground")
            } else {
                format!("left out: layer {}", layer.name)
            },
            1,
        );
    }
    let definition = defs.layers.iter().find(|layer| layer.identifier == *chosen);

    let mut levels: Vec<Level> = Vec::new();
    for (number, world) in worlds.iter().enumerate() {
        // Linear layouts give no places: each level follows the last.
        let heading = match world.world_layout.as_deref() {
            Some("LinearHorizontal") => Some(I64Vec2::X),
            Some("LinearVertical") => Some(I64Vec2::Y),
            _ => None,
        };
        let mut next = I64Vec2::ZERO;
        for data in &world.levels {
            let mut level = level_of(
                data,
                chosen,
                definition.map_or(&[], |found| &found.int_grid_values),
                number,
            )?;
            if let Some(heading) = heading {
                (level.place.corner, next) = (next, next + level.place.size * heading);
            }
            levels.push(level);
        }
    }
    Ok(levels)
}

fn level_of(
    data: &LevelData,
    chosen: &str,
    named: &[GridValue],
    world: usize,
) -> Result<Level, String> {
    let layers = data.layer_instances.as_deref().unwrap_or_default();
    let ground = layers
        .iter()
        .find(|layer| layer.name == chosen)
        .ok_or(format!("the level {} has no layer {chosen}", data.identifier))?;
    let size = check_size(&data.identifier, ground.columns, ground.rows)?;
    if ground.int_grid_csv.len() != size.element_product() as usize {
        return Err(format!(
            "the layer {chosen} of {} has {} values for {} x {} tiles",
            data.identifier,
            ground.int_grid_csv.len(),
            size.x,
            size.y
        ));
    }
    let mut numbers: Vec<u32> =
        ground.int_grid_csv.iter().copied().filter(|&value| value > 0).collect();
    numbers.sort_unstable();
    numbers.dedup();
    let names_of = |&number: &u32| {
        let name = named
            .iter()
            .find(|value| value.value == number)
            .and_then(|value| value.identifier.clone());
        name.into_iter().chain([number.to_string()]).collect()
    };
    let tiles = points_of(size).zip(&ground.int_grid_csv).filter_map(|(cell, value)| {
        Some((cell, numbers.binary_search(value).ok()?, Flips::default()))
    });

    let tile = f32::from(ground.grid_size.get());
    let objects = layers.iter().flat_map(|layer| {
        let offset = Vec2::new(layer.offset_x - ground.offset_x, layer.offset_y - ground.offset_y);
        layer.entity_instances.iter().map(move |entity| {
            let size = Vec2::new(entity.width, entity.height);
            let fields = entity.field_instances.iter().filter_map(|field| {
                Some((field.name.clone(), spell(&field.value, field.kind.contains("Enum"))?))
            });
            let corner = Vec2::from(entity.px) + offset - size * Vec2::from(entity.pivot);
            Object {
                names: vec![entity.name.clone()],
                corner: corner / tile,
                size: size / tile,
                fields: fields.collect(),
            }
        })
    });
    let tile = i64::from(ground.grid_size.get());
    let pixels = |given: Option<u32>, tiles: i64| given.map_or(tiles * tile, i64::from);
    Ok(Level {
        name: data.identifier.clone(),
        place: Place {
            world: (world, data.world_depth),
            corner: I64Vec2::new(data.world_x.into(), data.world_y.into()),
            size: I64Vec2::new(
                pixels(data.px_wid, ground.columns),
                pixels(data.px_hei, ground.rows),
            ),
            tile,
        },
        size,
        tiles: tiles.collect(),
        values: numbers.iter().map(names_of).collect(),
        objects: objects.collect(),
    })
}

fn spell(value: &Value, is_enum: bool) -> Option<String> {
    Some(match value {
        Value::Null => return None,
        Value::String(name) if is_enum => name.clone(),
        Value::String(text) => write::inline(text),
        Value::Array(items) => format!(
            "[{}]",
            items.iter().filter_map(|item| spell(item, is_enum)).collect::<Vec<_>>().join(", ")
        ),
        Value::Object(point) => format!("({}, {})", point.get("cx")?, point.get("cy")?),
        other => other.to_string(),
    })
}
