// Scales the page by any factor with every page pixel the same size: flat inside, and blended
// only across the one window pixel that an edge falls in. At whole factors nothing is blended.

import bevy_ui_render::ui_vertex_output::UiVertexOutput;

@group(1) @binding(0) var page: texture_2d<f32>;
@group(1) @binding(1) var page_sampler: sampler;

@fragment
fn fragment(in: UiVertexOutput) -> @location(0) vec4<f32> {
    let size = vec2<f32>(textureDimensions(page));
    let texel = in.uv * size;
    let edge = round(texel);
    let sharpened = edge + clamp((texel - edge) * in.size / size, vec2(-0.5), vec2(0.5));
    return vec4(textureSample(page, page_sampler, sharpened / size).rgb, 1.0);
}
