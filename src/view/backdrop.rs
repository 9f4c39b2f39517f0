//! The layers behind a room, which scroll more slowly than it does.

use bevy::{platform::collections::HashMap, prelude::*, sprite::Anchor};
use serde::Deserialize;

use super::{
    Depth, Draw,
    animation::Ambience,
    camera::Sight,
    cycling::Cycle,
    scene::{OfRoom, Shown},
    style::{BLANK_PANEL, INK},
};
use crate::{
    bundled,
    input::Lens,
    level::Theme,
    save::Settings,
    sim::{stage::Stage, units::TILE_PIXELS},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Backdrops>().add_systems(
        Update,
        ((load_backdrops, spawn_layers).chain().run_if(resource_changed::<Shown>), scroll_layers)
            .chain()
            .in_set(Draw::Room),
    );
}

/// `assets/themes/THEME/backdrop.ron`.
#[derive(Deserialize)]
struct Backdrop {
    layers: Vec<Layer>,
}

#[derive(Deserialize, Clone)]
struct Layer {
    image: String,
    /// The share of the camera's movement that the layer makes.
    parallax: (f32, f32),
    /// Pixels a second, sideways.
    #[serde(default)]
    drift: f32,
    #[serde(default)]
    repeat_y: bool,
    #[serde(default)]
    cycle: Vec<(u8, u8, u8)>,
    #[serde(skip)]
    handle: Handle<Image>,
}

/// Each is loaded when a chapter first needs it.
#[derive(Resource, Default)]
struct Backdrops(HashMap<Theme, Backdrop>);

/// The folder under `assets/` with a theme's art.
pub(super) fn folder(theme: Theme) -> String {
    format!("themes/{theme:?}").to_lowercase()
}

fn load_backdrops(
    stage: Option<Res<Stage>>,
    server: Res<AssetServer>,
    mut backdrops: ResMut<Backdrops>,
) {
    let rooms = stage.iter().flat_map(|stage| stage.chapter.rooms.iter());
    for theme in rooms.map(|room| room.settings.theme).chain([Theme::default()]) {
        backdrops.0.entry(theme).or_insert_with(|| {
            let mut backdrop: Backdrop = bundled::read(&format!("{}/backdrop.ron", folder(theme)));
            for layer in &mut backdrop.layers {
                layer.handle = server.load(format!("{}/{}", folder(theme), layer.image));
            }
            backdrop
        });
    }
}

/// One copy of a layer. A layer is at least a panel in size, so two by two copies cover any view.
#[derive(Component)]
struct Repeat {
    layer: Layer,
    copy: Vec2,
    /// Where the camera is when the layer is at its origin.
    rest: Vec2,
}

/// Each room shows another stretch of the layers.
const PIXELS_BETWEEN_ROOMS: f32 = 1130.0;

fn spawn_layers(
    shown: Res<Shown>,
    stage: Option<Res<Stage>>,
    backdrops: Res<Backdrops>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    let room = shown.0.zip(stage.as_ref()).map(|(room, stage)| &stage.chapter.rooms[room]);
    let theme = room.map_or(Theme::default(), |room| room.settings.theme);
    let size = room.map(|room| (room.grid.size() * TILE_PIXELS).as_vec2());
    let bottom = size.map_or(super::Layout::default().panel().height() as f32, |size| size.y);
    let rest = Vec2::new(shown.0.unwrap_or(0) as f32 * -PIXELS_BETWEEN_ROOMS, bottom);

    for (order, layer) in
        (0u8..).zip(&backdrops.0[&theme].layers).filter(|_| !settings.high_contrast)
    {
        let copies = [Vec2::ZERO, Vec2::X, Vec2::NEG_Y, Vec2::X + Vec2::NEG_Y];
        for &copy in &copies[..if layer.repeat_y { 4 } else { 2 }] {
            commands
                .spawn((
                    OfRoom,
                    Repeat { layer: layer.clone(), copy, rest },
                    Sprite::from_image(layer.handle.clone()),
                    Anchor::BOTTOM_LEFT,
                    Transform::from_translation(
                        Depth::Backdrop.at(Vec2::ZERO) + Vec3::Z * f32::from(order) / 16.0,
                    ),
                ))
                .insert_if(
                    Cycle { image: layer.handle.clone(), colors: layer.cycle.clone() },
                    || !layer.cycle.is_empty(),
                );
        }
    }

    // A room narrower than the panel has walls at its sides, which have to be seen.
    let Some(size) = size else { return };
    for (x, anchor) in [(0.0, Anchor::BOTTOM_RIGHT), (size.x, Anchor::BOTTOM_LEFT)] {
        for (width, color, z) in [(512.0, BLANK_PANEL, 1.0), (2.0, INK, 2.0)] {
            let at = Transform::from_translation(Depth::Effects.at(size.with_x(x)) + Vec3::Z * z);
            commands.spawn((
                OfRoom,
                Sprite::from_color(color, Vec2::new(width, size.y + 512.0)),
                anchor,
                at,
            ));
        }
    }
}

fn scroll_layers(
    ambience: Res<Ambience>,
    sight: Res<Sight>,
    images: Res<Assets<Image>>,
    lens: Res<Lens>,
    mut repeats: Query<(&Repeat, &mut Transform)>,
) {
    let camera = IVec2::new(sight.min.x, sight.max.y).as_vec2();
    for (Repeat { layer, copy, rest }, mut transform) in &mut repeats {
        let Some(size) = images.get(&layer.handle).map(Image::size_f32) else { continue };
        let drift = Vec2::X * layer.drift * **ambience;
        // In whole pixels, or the halftone would shimmer.
        let mut moved = ((camera - *rest) * Vec2::from(layer.parallax) + drift).round();
        moved.x = moved.x.rem_euclid(size.x);
        if layer.repeat_y {
            moved.y = -(-moved.y).rem_euclid(size.y);
        }
        // When the editor zooms, the backdrop stays as it is on the page.
        let corner = camera + (*copy * size - moved) * lens.scale;
        transform.scale = Vec3::new(lens.scale, lens.scale, 1.0);
        transform.translation = Depth::Backdrop.at(corner).with_z(transform.translation.z);
    }
}
