//! The comic page: the panel in play among blank ones, and the slide from one to the next.
//!
//! The room is drawn into one of two images. At a door they swap, so the panel that was left
//! keeps its last picture while it slides away, and only one room is ever drawn.

use bevy::{camera::RenderTarget, prelude::*};

use super::{
    Draw, Layout,
    canvas::{PAGE_LAYER, flat_camera, resize_target, target_image},
    style::{BLANK_PANEL, INK},
};
use crate::play::{LevelState, PageTurn};

const BORDER: f32 = 2.0;
/// From one panel's picture to the next one's. Above and below it hides the neighbour in the margin.
const GUTTER: Vec2 = Vec2::new(11.0, 22.0);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Panels>()
        .add_systems(Startup, spawn_panels)
        .add_systems(OnEnter(LevelState::Turning), swap_images)
        .add_systems(
            Update,
            (resize_images.run_if(resource_changed::<Layout>), place_panels).in_set(Draw::Room),
        );
}

#[derive(Resource)]
pub(super) struct Panels {
    /// Draws the room.
    pub camera: Entity,
    current: Handle<Image>,
    previous: Handle<Image>,
}

impl FromWorld for Panels {
    fn from_world(world: &mut World) -> Self {
        let size = Layout::default().panel().size();
        let [current, previous] = [(); 2].map(|()| world.add_asset(target_image(size)));
        let camera = world.spawn((flat_camera(-2), RenderTarget::from(current.clone()))).id();
        Self { camera, current, previous }
    }
}

/// One part of the panel that is this many panels from the one in play.
#[derive(Component)]
enum Part {
    Border(IVec2),
    Picture(IVec2),
}

fn spawn_panels(mut commands: Commands) {
    for slot in (-2..=2).flat_map(|x| (-1..=1).map(move |y| IVec2::new(x, y))) {
        commands.spawn((Part::Border(slot), Sprite::from_color(INK, Vec2::ONE), PAGE_LAYER));
        commands.spawn((Part::Picture(slot), Sprite::default(), PAGE_LAYER));
    }
}

fn swap_images(mut panels: ResMut<Panels>, mut commands: Commands) {
    let Panels { camera, current, previous } = &mut *panels;
    std::mem::swap(current, previous);
    commands.entity(*camera).insert(RenderTarget::from(current.clone()));
}

fn resize_images(layout: Res<Layout>, panels: Res<Panels>, mut images: ResMut<Assets<Image>>) {
    for image in [&panels.current, &panels.previous] {
        resize_target(&mut images, image, layout.panel().size());
    }
}

fn place_panels(
    layout: Res<Layout>,
    panels: Res<Panels>,
    turn: Option<Res<PageTurn>>,
    mut parts: Query<(&Part, &mut Sprite, &mut Transform)>,
) {
    let panel = layout.panel().as_rect();
    let pitch = panel.size() + GUTTER;
    let (heading, still_to_go) =
        turn.map_or((IVec2::ZERO, 0.0), |turn| (turn.side.outward(), turn.still_to_go()));
    let centre = panel.center() - layout.page.as_vec2() / 2.0
        + (heading.as_vec2() * pitch * still_to_go).round();

    for (part, mut sprite, mut transform) in &mut parts {
        let (slot, size, z) = match *part {
            Part::Border(slot) => (slot, panel.size() + 2.0 * BORDER, 0.0),
            Part::Picture(slot) => {
                (sprite.image, sprite.color) = match slot {
                    IVec2::ZERO => (panels.current.clone(), Color::WHITE),
                    _ if slot == -heading => (panels.previous.clone(), Color::WHITE),
                    _ => (default(), BLANK_PANEL),
                };
                (slot, panel.size(), 1.0)
            }
        };
        sprite.custom_size = Some(size);
        let at = centre + slot.as_vec2() * pitch;
        transform.translation = Vec3::new(at.x, -at.y, z);
    }
}
