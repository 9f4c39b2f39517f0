//! Short stand-ins, in plain WGSL, for the libraries' shaders that the game draws with.
//!
//! The originals are WESL, whose parser would be the largest cost of starting in a browser. Each
//! stand-in says what it leaves out. Any other shader works as usual unless it imports from one of
//! these, as Bevy's gradients do.

use std::path::Path;

use bevy::{
    asset::{
        AssetLoader, LoadContext,
        io::{AssetSourceId, Reader, embedded::EmbeddedAssetRegistry},
    },
    prelude::*,
    shader::{ShaderImport, ShaderLoader, ShaderLoaderError, ShaderSettings, Source},
};

/// Each with the path that its library looks for it under.
const STAND_INS: [(&str, &str); 6] = [
    ("bevy_core_pipeline/fullscreen_vertex_shader.wesl", include_str!("blit.wgsl")),
    ("bevy_core_pipeline/blit/blit.wesl", include_str!("blit.wgsl")),
    ("bevy_sprite_render/render/sprite.wesl", include_str!("sprite.wgsl")),
    ("bevy_ui_render/ui.wesl", include_str!("ui.wgsl")),
    ("bevy_ecs_tilemap/render/shaders/tilemap_vertex.wesl", include_str!("tiles.wgsl")),
    ("bevy_ecs_tilemap/render/shaders/tilemap_fragment.wesl", include_str!("tiles.wgsl")),
];

/// Has to come after Bevy's `RenderPlugin`, since the later of two loaders is the one that is used.
pub(super) fn plugin(app: &mut App) {
    app.register_asset_loader(LazyLoader);
    // The plugins that are left out embed no file for the loader to be called on.
    let files = app.world().resource::<EmbeddedAssetRegistry>();
    for (name, source) in STAND_INS {
        files.insert_asset(name.into(), Path::new(name), source.as_bytes());
    }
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
        let source = match STAND_INS.into_iter().find(|(name, _)| Path::new(name) == path) {
            Some((_, source)) => Source::Wgsl(source.into()),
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
