//! Draws sprites with the batcher that Bevy has for 2D text, in place of `SpriteRenderPlugin`.
//!
//! That plugin gives each frame of each sprite a material of its own. WebGL2 cannot batch those, and
//! Mesa 22's software driver leaks some 20 MB a frame on them.
//!
//! Of a `Sprite`, this reads `image`, `texture_atlas`, `color`, `custom_size` and `flip_x`.

use bevy::{
    camera::visibility::add_visibility_class,
    core_pipeline::core_2d::Transparent2d,
    prelude::*,
    render::{
        Extract, GpuResourceAppExt, Render, RenderApp, RenderStartup, RenderSystems,
        render_phase::AddRenderCommand,
        render_resource::SpecializedRenderPipelines,
        sync_world::{RenderEntity, SyncToRenderWorld},
    },
    sprite::Anchor,
    sprite_render::*,
};

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Sprite, SyncToRenderWorld>();
    app.world_mut().register_component_hooks::<Sprite>().on_add(add_visibility_class::<Sprite>);
    app.sub_app_mut(RenderApp)
        .init_gpu_resource::<SpecializedRenderPipelines<SpritePipeline>>()
        .init_resource::<ExtractedSlices>()
        .init_resource::<ExtractedSprites>()
        .init_resource::<ImageBindGroups>()
        .init_resource::<SpriteAssetEvents>()
        .init_resource::<SpriteBatches>()
        .init_resource::<SpriteMeta>()
        .add_render_command::<Transparent2d, DrawSprite>()
        .add_systems(RenderStartup, init_sprite_pipeline)
        .add_systems(ExtractSchedule, (extract_sprite_events, extract_sprites))
        .add_systems(
            Render,
            (
                queue_sprites.in_set(RenderSystems::Queue),
                (prepare_sprite_image_bind_groups, prepare_sprite_view_bind_groups)
                    .in_set(RenderSystems::PrepareBindGroups),
            ),
        );
}

fn extract_sprites(
    sprites: Extract<
        Query<(Entity, RenderEntity, &Sprite, &Anchor, &GlobalTransform, &ViewVisibility)>,
    >,
    images: Extract<Res<Assets<Image>>>,
    layouts: Extract<Res<Assets<TextureAtlasLayout>>>,
    mut quads: ResMut<ExtractedSprites>,
    mut frames: ResMut<ExtractedSlices>,
) {
    quads.sprites.clear();
    frames.slices.clear();
    for (main_entity, render_entity, sprite, anchor, &transform, visible) in &sprites {
        if !visible.get() {
            continue;
        }
        let frame = match &sprite.texture_atlas {
            Some(atlas) => atlas.texture_rect(&layouts),
            None => {
                images.get(&sprite.image).map(|image| URect { min: UVec2::ZERO, max: image.size() })
            }
        };
        let Some(rect) = frame.map(|frame| frame.as_rect()) else { continue };
        let size = sprite.custom_size.unwrap_or(rect.size());
        let index = frames.slices.len();
        frames.slices.push(ExtractedSlice {
            rect,
            offset: -anchor.as_vec() * size,
            size: if sprite.flip_x { size.with_x(-size.x) } else { size },
        });
        quads.sprites.push(ExtractedSprite {
            main_entity,
            render_entity,
            transform,
            color: sprite.color.into(),
            image_handle_id: sprite.image.id(),
            flip_y: false,
            kind: ExtractedSpriteKind::Slices { indices: index..index + 1 },
        });
    }
}
