// Square tiles from one packed sheet, in the layout that `bevy_ecs_tilemap` sets. They are not
// flipped, tinted or animated.

struct Map {
    sheet_size: vec2<f32>,
    tile_size: vec2<f32>,
}

@group(0) @binding(0) var<uniform> clip_from_world: mat4x4<f32>;
@group(1) @binding(0) var<uniform> world_from_map: mat4x4<f32>;
@group(1) @binding(1) var<uniform> map: Map;
@group(2) @binding(0) var sheet: texture_2d<f32>;

struct Spot {
    @builtin(position) position: vec4<f32>,
    // In pixels, from the tile's top left.
    @location(0) in_tile: vec2<f32>,
    @location(1) @interpolate(flat) tile_on_sheet: vec2<u32>,
}

// Each tile has four vertices, clockwise from its bottom left. `look.z` is its index on the sheet.
@vertex
fn vertex(@builtin(vertex_index) index: u32, @location(0) look: vec4<f32>, @location(1) cell: vec4<f32>) -> Spot {
    let corner: vec2<f32> = vec2<f32>(vec2(index, index + 1u) / 2u % 2u);
    let on_map: vec4<f32> = vec4((cell.xy + corner - 0.5) * map.tile_size, 0.0, 1.0);
    let columns: u32 = u32(map.sheet_size.x) / u32(map.tile_size.x);
    let tile: u32 = u32(look.z);
    return Spot(
        clip_from_world * (world_from_map * on_map),
        vec2(corner.x, 1.0 - corner.y) * map.tile_size,
        vec2(tile % columns, tile / columns) * vec2<u32>(map.tile_size),
    );
}

@fragment
fn fragment(spot: Spot) -> @location(0) vec4<f32> {
    // Kept inside the tile, so that its neighbour on the sheet never shows as a line.
    let pixel: vec2<f32> = clamp(spot.in_tile, vec2(0.0), map.tile_size - 1.0);
    return textureLoad(sheet, spot.tile_on_sheet + vec2<u32>(pixel), 0);
}
