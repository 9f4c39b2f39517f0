// One tinted quad for each instance, in the layout that Bevy's `SpritePipeline` sets.

@group(0) @binding(0) var<uniform> clip_from_world: mat4x4<f32>;
@group(1) @binding(0) var sheet: texture_2d<f32>;
@group(1) @binding(1) var sheet_sampler: sampler;

struct Quad {
    // The rows of the matrix from a unit square to the world.
    @location(0) x: vec4<f32>,
    @location(1) y: vec4<f32>,
    @location(2) z: vec4<f32>,
    @location(3) tint: vec4<f32>,
    // Where the frame starts on the sheet, and its size.
    @location(4) frame: vec4<f32>,
}

struct Spot {
    @builtin(position) position: vec4<f32>,
    @location(0) uv: vec2<f32>,
    @location(1) tint: vec4<f32>,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, quad: Quad) -> Spot {
    let corner: vec4<f32> = vec4(f32(index % 2u), f32(index / 2u), 0.0, 1.0);
    let world: vec4<f32> = vec4(dot(quad.x, corner), dot(quad.y, corner), dot(quad.z, corner), 1.0);
    return Spot(clip_from_world * world, quad.frame.xy + quad.frame.zw * corner.xy, quad.tint);
}

@fragment
fn fragment(spot: Spot) -> @location(0) vec4<f32> {
    return spot.tint * textureSample(sheet, sheet_sampler, spot.uv);
}
