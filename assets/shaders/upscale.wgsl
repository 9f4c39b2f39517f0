// Scales the page by any factor with every page pixel the same size: flat inside, and blended
// only across the one window pixel that an edge falls in. At whole factors nothing is blended.

@group(0) @binding(0) var<uniform> clip_from_world: mat4x4<f32>;
@group(1) @binding(0) var page: texture_2d<f32>;
@group(1) @binding(1) var page_sampler: sampler;

struct Spot {
    @builtin(position) position: vec4<f32>,
    @location(0) uv: vec2<f32>,
    // Of the page in the window.
    @location(1) @interpolate(flat) size: vec2<f32>,
}

@vertex
fn vertex(@location(0) at: vec3<f32>, @location(1) uv: vec2<f32>, @location(2) size: vec2<f32>) -> Spot {
    return Spot(clip_from_world * vec4(at, 1.0), uv, size);
}

@fragment
fn fragment(spot: Spot) -> @location(0) vec4<f32> {
    let size = vec2<f32>(textureDimensions(page));
    let texel = spot.uv * size;
    let edge = round(texel);
    let sharpened = edge + clamp((texel - edge) * spot.size / size, vec2(-0.5), vec2(0.5));
    return vec4(textureSample(page, page_sampler, sharpened / size).rgb, 1.0);
}
