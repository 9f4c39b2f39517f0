//! The 2D half of Bevy's `CorePipelinePlugin`.
//!
//! The 3D half would add to the web download, and prepares some forty shaders before the title.

use bevy::{
    core_pipeline::{
        FullscreenShader,
        blit::BlitPlugin,
        core_2d::Core2dPlugin,
        schedule::camera_driver,
        tonemapping::{TonemappingLuts, lut_placeholder},
        upscaling::UpscalingPlugin,
    },
    prelude::*,
    render::{
        RenderApp,
        extract_component::ExtractComponentPlugin,
        renderer::{PendingCommandBuffers, RenderGraph, RenderGraphSystems, RenderQueue},
        view::Tonemapping,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((Core2dPlugin, BlitPlugin, UpscalingPlugin));

    // Nothing is tone mapped, but every 2D view binds one of these tables.
    app.add_plugins(ExtractComponentPlugin::<Tonemapping>::default());
    let blank = app.world_mut().add_asset(lut_placeholder());
    let tables = TonemappingLuts {
        blender_filmic: blank.clone(),
        agx: blank.clone(),
        tony_mc_mapface: blank,
    };

    app.sub_app_mut(RenderApp)
        .insert_resource(tables)
        .init_resource::<FullscreenShader>()
        .add_systems(
            RenderGraph,
            (
                camera_driver.in_set(RenderGraphSystems::Render),
                submit.in_set(RenderGraphSystems::Submit),
            ),
        );
}

fn submit(mut drawn: ResMut<PendingCommandBuffers>, queue: Res<RenderQueue>) {
    queue.submit(drawn.finish());
}
