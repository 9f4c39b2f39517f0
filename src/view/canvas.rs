//! The page as a small image, and getting it into the window and pointers back out of it.

use bevy::{
    camera::{NormalizedRenderTarget, RenderTarget, visibility::RenderLayers},
    image::ImageSampler,
    picking::{
        PickingSystems,
        pointer::{PointerId, PointerInput, PointerLocation},
    },
    prelude::*,
    render::{
        render_resource::{AsBindGroup, Extent3d, TextureFormat},
        view::Tonemapping,
    },
    shader::ShaderRef,
    window::{PrimaryWindow, WindowMode},
};

use super::{Draw, Layout, style::PAPER};
use crate::{input::Device, play::Screen, save::Settings};

pub(super) const PAGE_LAYER: RenderLayers = RenderLayers::layer(1);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(UiMaterialPlugin::<Upscale>::default())
        .init_resource::<Layout>()
        .init_resource::<Canvas>()
        .add_systems(First, aim_pointers_at_page.in_set(PickingSystems::PostInput))
        .add_systems(
            Update,
            (
                toggle_fullscreen.run_if(|| Settings::HAS_FULLSCREEN),
                fit_window,
                resize.run_if(resource_changed::<Layout>),
            )
                .chain()
                .in_set(Draw::Prepare),
        );
}

#[derive(Resource)]
pub struct Canvas {
    pub page: Handle<Image>,
    pub(super) window_camera: Entity,
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
struct Upscale {
    #[texture(0)]
    #[sampler(1)]
    page: Handle<Image>,
}

impl UiMaterial for Upscale {
    fn vertex_shader() -> ShaderRef {
        Self::fragment_shader()
    }

    fn fragment_shader() -> ShaderRef {
        "shaders/upscale.wgsl".into()
    }
}

impl FromWorld for Canvas {
    fn from_world(world: &mut World) -> Self {
        let image =
            Image { sampler: ImageSampler::linear(), ..target_image(Layout::default().page) };
        let page = world.add_asset(image);
        let material: Handle<Upscale> = world.add_asset(Upscale { page: page.clone() });
        world.spawn((
            flat_camera(-1),
            RenderTarget::from(page.clone()),
            PAGE_LAYER,
            IsDefaultUiCamera,
        ));
        let window_camera = world.spawn((flat_camera(0), RenderLayers::none())).id();
        world.spawn((MaterialNode(material), UiTargetCamera(window_camera)));
        Self { page, window_camera }
    }
}

/// A camera that leaves every pixel the colour that it was painted.
pub(super) fn flat_camera(order: isize) -> impl Bundle {
    let camera = Camera { order, clear_color: PAPER.into(), ..default() };
    (Camera2d, camera, Msaa::Off, Tonemapping::None, UiAntiAlias::Off)
}

pub(super) fn target_image(size: IVec2) -> Image {
    Image::new_target_texture(size.x as u32, size.y as u32, TextureFormat::Rgba8UnormSrgb, None)
}

pub(super) fn resize_target(images: &mut Assets<Image>, target: &Handle<Image>, size: IVec2) {
    let size = size.as_uvec2();
    if images.get(target).is_some_and(|image| image.size() != size)
        && let Some(mut image) = images.get_mut(target)
    {
        image.resize(Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 });
    }
}

fn fit_window(
    window: Single<&Window, With<PrimaryWindow>>,
    device: Res<Device>,
    screen: Res<State<Screen>>,
    settings: Res<Settings>,
    mut layout: ResMut<Layout>,
) {
    let fitted = if *screen == Screen::Editor {
        Layout::for_editor(window.size())
    } else {
        Layout::new(window.size(), *device == Device::Touch)
    };
    layout.set_if_neq(if settings.whole_pixels {
        fitted.in_whole_pixels(window.scale_factor())
    } else {
        fitted
    });
}

fn resize(
    layout: Res<Layout>,
    canvas: Res<Canvas>,
    mut images: ResMut<Assets<Image>>,
    mut materials: ResMut<Assets<Upscale>>,
    shown: Single<(&mut Node, &MaterialNode<Upscale>)>,
    mut projections: Query<&mut Projection>,
) {
    // A camera would learn of its image's new size only on the next frame.
    projections.iter_mut().for_each(|mut projection| projection.set_changed());
    resize_target(&mut images, &canvas.page, layout.page);
    let (mut node, material) = shown.into_inner();
    *node = placed(layout.on_screen);
    // A resized image is a new texture, which the material has to bind again.
    if let Some(mut material) = materials.get_mut(&material.0) {
        material.page = canvas.page.clone();
    }
}

pub fn placed(area: Rect) -> Node {
    Node {
        position_type: PositionType::Absolute,
        left: px(area.min.x),
        top: px(area.min.y),
        width: px(area.width()),
        height: px(area.height()),
        ..default()
    }
}

/// The menus are on the page, so that is where picking has to see the mouse and the fingers.
fn aim_pointers_at_page(
    mut inputs: MessageMutator<PointerInput>,
    mut pointers: Query<(&PointerId, &mut PointerLocation)>,
    layout: Res<Layout>,
    canvas: Res<Canvas>,
) {
    for input in inputs.read() {
        input.location.position = layout.to_page(input.location.position);
        input.location.target = NormalizedRenderTarget::Image(canvas.page.clone().into());
        // A finger is given its place as it is spawned, and not by its first input.
        for (_, mut place) in pointers.iter_mut().filter(|(id, _)| **id == input.pointer_id) {
            place.location = Some(input.location.clone());
        }
    }
}

fn toggle_fullscreen(
    keys: Res<ButtonInput<KeyCode>>,
    mut settings: ResMut<Settings>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    mut applied: Local<bool>,
) {
    if keys.just_pressed(KeyCode::F11) {
        settings.fullscreen ^= true;
    }
    if std::mem::replace(&mut *applied, settings.fullscreen) != settings.fullscreen {
        window.mode = if settings.fullscreen {
            WindowMode::BorderlessFullscreen(MonitorSelection::Current)
        } else {
            WindowMode::Windowed
        };
    }
}
