// A node's fill, picture or border, in the layout that Bevy's `UiPipeline` sets. Edges are hard,
// and a border has one colour all round.

@group(0) @binding(0) var<uniform> clip_from_world: mat4x4<f32>;
@group(1) @binding(0) var picture: texture_2d<f32>;
@group(1) @binding(1) var picture_sampler: sampler;

// From `bevy::ui_render::shader_flags`.
const TEXTURED: u32 = 0x1u;
const BORDER: u32 = 0xf00u;

struct Corner {
    @location(0) position: vec3<f32>,
    @location(1) uv: vec2<f32>,
    @location(2) tint: vec4<f32>,
    @location(3) flags: u32,
    // Clockwise from the top left. Corners are circular, so the radii in y are not read.
    @location(4) radii: vec4<f32>,
    // Left, top, right and bottom.
    @location(6) border: vec4<f32>,
    @location(7) size: vec2<f32>,
    @location(8) from_centre: vec2<f32>,
}

struct Spot {
    @builtin(position) position: vec4<f32>,
    @location(0) uv: vec2<f32>,
    @location(1) from_centre: vec2<f32>,
    @location(2) @interpolate(flat) tint: vec4<f32>,
    @location(3) @interpolate(flat) flags: u32,
    @location(4) @interpolate(flat) radii: vec4<f32>,
    @location(5) @interpolate(flat) border: vec4<f32>,
    @location(6) @interpolate(flat) size: vec2<f32>,
}

@vertex
fn vertex(at: Corner) -> Spot {
    let position: vec4<f32> = clip_from_world * vec4(at.position, 1.0);
    return Spot(position, at.uv, at.from_centre, at.tint, at.flags, at.radii, at.border, at.size);
}

// Whether the spot is on the node, once `inset` is taken off its sides.
fn is_within(spot: Spot, inset: vec4<f32>) -> bool {
    let at: vec2<f32> = spot.from_centre - 0.5 * (inset.xy - inset.zw);
    let half: vec2<f32> = 0.5 * (spot.size - inset.xy - inset.zw);
    let is_past: vec2<bool> = at > vec2(0.0);
    let pair: vec2<f32> = select(spot.radii.xy, spot.radii.wz, is_past.y);
    let rounding: vec2<f32> = select(pair.x, pair.y, is_past.x) - select(inset.xy, inset.zw, is_past);
    // A square corner is a very small round one.
    let radius: vec2<f32> = max(min(rounding, half), vec2(0.001));
    return length(max(abs(at) - half + radius, vec2(0.0)) / radius) < 1.0;
}

@fragment
fn fragment(spot: Spot) -> @location(0) vec4<f32> {
    let sampled: vec4<f32> = textureSample(picture, picture_sampler, spot.uv);
    let color: vec4<f32> = spot.tint * select(vec4(1.0), sampled, (spot.flags & TEXTURED) != 0u);
    let is_in_fill: bool = is_within(spot, spot.border);
    let is_in_border: bool = !is_in_fill && is_within(spot, vec4(0.0));
    return vec4(color.rgb, color.a * f32(select(is_in_fill, is_in_border, (spot.flags & BORDER) != 0u)));
}
