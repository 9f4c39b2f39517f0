// Copies a camera's picture to its target, with one triangle that covers it.

@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(1) var picture_sampler: sampler;

struct Spot {
    @builtin(position) position: vec4<f32>,
    @location(0) uv: vec2<f32>,
}

@vertex
fn fullscreen_vertex_shader(@builtin(vertex_index) corner: u32) -> Spot {
    let u: f32 = select(0.0, 2.0, corner == 2u);
    let v: f32 = select(0.0, 2.0, corner == 1u);
    return Spot(vec4(2.0 * u - 1.0, 1.0 - 2.0 * v, 0.0, 1.0), vec2(u, v));
}

@fragment
fn fragment(spot: Spot) -> @location(0) vec4<f32> {
    return textureSample(picture, picture_sampler, spot.uv);
}
