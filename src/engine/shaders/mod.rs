//! Short stand-ins for the shaders that come with the Bevy plugins that are left out.

use std::path::Path;

use bevy::{asset::io::embedded::EmbeddedAssetRegistry, prelude::*};

/// Each with the path that Bevy looks for it under.
const STAND_INS: [(&str, &[u8]); 3] = [
    ("bevy_core_pipeline/fullscreen_vertex_shader.wesl", include_bytes!("fullscreen.wesl")),
    ("bevy_sprite_render/render/sprite.wesl", include_bytes!("sprite.wesl")),
    ("bevy_sprite_render/mesh2d/view_bindings.wesl", include_bytes!("tilemap_view.wesl")),
];

/// A shader can be imported only while something holds it.
#[derive(Resource)]
struct Held {
    _shaders: [Handle<Shader>; STAND_INS.len()],
}

pub(super) fn plugin(app: &mut App) {
    let world = app.world();
    let _shaders = STAND_INS.map(|(name, source)| {
        let path = Path::new(name);
        world.resource::<EmbeddedAssetRegistry>().insert_asset(path.into(), path, source);
        world.load_asset(format!("embedded://{name}"))
    });
    app.insert_resource(Held { _shaders });
}
