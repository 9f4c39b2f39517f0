//! Short stand-ins for Bevy's shaders, which get the title on screen without its WESL parser.
//!
//! A browser spends a third of the start on compiling and running that parser. So all that the title
//! draws with is plain WGSL, and any other shader is parsed only when it is first drawn with.
//! Gradients, which import from Bevy's own UI shader, cannot be drawn.

use std::{borrow::Cow::Borrowed, path::Path};

use bevy::{
    asset::{
        AssetLoader, LoadContext,
        io::{AssetSourceId, Reader, embedded::EmbeddedAssetRegistry},
    },
    prelude::*,
    shader::{ShaderImport, ShaderLoader, ShaderLoaderError, ShaderSettings, Source},
};

const BLIT: Source = Source::Wgsl(Borrowed(include_str!("blit.wgsl")));

/// Each with the path that Bevy looks for it under.
static STAND_INS: [(&str, Source); 5] = [
    ("bevy_core_pipeline/fullscreen_vertex_shader.wesl", BLIT),
    ("bevy_core_pipeline/blit/blit.wesl", BLIT),
    ("bevy_ui_render/ui.wesl", Source::Wgsl(Borrowed(include_str!("ui.wgsl")))),
    ("bevy_sprite_render/render/sprite.wesl", Source::Wgsl(Borrowed(include_str!("sprite.wgsl")))),
    (
        "bevy_sprite_render/mesh2d/view_bindings.wesl",
        Source::Wesl(Borrowed(include_str!("tilemap_view.wesl"))),
    ),
];

/// A shader can be imported only while something holds it.
#[derive(Resource)]
struct Held {
    _shaders: [Handle<Shader>; STAND_INS.len()],
}

/// Has to come after Bevy's `RenderPlugin`, since the later of two loaders is the one that is used.
pub(super) fn plugin(app: &mut App) {
    app.register_asset_loader(LazyLoader);
    let world = app.world();
    let _shaders = STAND_INS.each_ref().map(|(name, source)| {
        // The plugins that are left out embed no file for the loader to be called on.
        let (path, bytes) = (Path::new(name), source.as_str().as_bytes());
        world.resource::<EmbeddedAssetRegistry>().insert_asset(path.into(), path, bytes);
        world.load_asset(format!("embedded://{name}"))
    });
    app.insert_resource(Held { _shaders });
}

/// Bevy's loader parses each shader to list its imports. Embedded ones are all loaded anyway.
#[derive(TypePath)]
struct LazyLoader;

impl AssetLoader for LazyLoader {
    type Asset = Shader;
    type Settings = ShaderSettings;
    type Error = ShaderLoaderError;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        settings: &ShaderSettings,
        context: &mut LoadContext<'_>,
    ) -> Result<Shader, ShaderLoaderError> {
        if *context.path().source() == AssetSourceId::Default {
            return ShaderLoader.load(reader, settings, context).await;
        }
        let path = context.path().path();
        let source = match STAND_INS.iter().find(|(name, _)| Path::new(name) == path) {
            Some((_, source)) => source.clone(),
            None => {
                let mut bytes = Vec::new();
                reader.read_to_end(&mut bytes).await?;
                Source::Wesl(String::from_utf8(bytes)?.into())
            }
        };
        let module = path.with_extension("").to_string_lossy().replace(['/', '\\'], "::");
        Ok(Shader {
            source,
            import_path: ShaderImport::Custom(module),
            shader_defs: settings.shader_defs.clone(),
            ..Shader::from_wgsl("", context.path().to_string())
        })
    }

    fn extensions(&self) -> &[&str] {
        &["wesl"]
    }
}
