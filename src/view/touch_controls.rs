//! Draws the on-screen controls beside the page, and tells the input where they are.

use bevy::prelude::*;

use super::{Animated, Canvas, Draw, Layout, canvas::placed};
use crate::{
    input::{
        Latch,
        touch::{Control, TouchLayout},
    },
    play::Screen,
    sim::intent::Buttons,
};

pub(super) fn plugin(app: &mut App) {
    let moved = resource_changed::<Layout>.or_else(state_changed::<Screen>);
    app.add_systems(Update, (spawn_controls.run_if(moved), light_held).chain().in_set(Draw::Room));
}

/// The buttons that light this picture.
#[derive(Component)]
struct Shows(Buttons);

const PAD: [(Vec2, Buttons, &str); 4] = [
    (Vec2::NEG_X, Buttons::LEFT, "left"),
    (Vec2::X, Buttons::RIGHT, "right"),
    (Vec2::NEG_Y, Buttons::CHARGE, "charge"),
    (Vec2::Y, Buttons::DUCK, "duck"),
];

fn spawn_controls(
    layout: Res<Layout>,
    screen: Res<State<Screen>>,
    canvas: Res<Canvas>,
    old: Query<Entity, With<Shows>>,
    mut touch: ResMut<TouchLayout>,
    mut commands: Commands,
) {
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    touch.0 = if *screen == Screen::Game { layout.controls.clone() } else { Vec::new() };
    let mut draw = |area, buttons, icon| {
        let camera = UiTargetCamera(canvas.window_camera);
        commands.spawn((Shows(buttons), placed(area), camera, Animated::icon("touch", icon)));
    };
    for &(control, area) in &touch.0 {
        match control {
            Control::Pad => {
                for (heading, buttons, icon) in PAD {
                    let centre = area.center() + heading * area.size() * 0.3;
                    draw(Rect::from_center_size(centre, area.size() * 0.4), buttons, icon);
                }
            }
            Control::Button(buttons) => draw(area, buttons, "jump"),
            Control::Pause => draw(area, Buttons::empty(), "pause"),
        }
    }
}

fn light_held(latch: Res<Latch>, mut pictures: Query<(&Shows, &mut ImageNode)>) {
    for (shows, picture) in &mut pictures {
        let tint = if latch.down().intersects(shows.0) {
            Color::srgb(1.0, 0.75, 0.4)
        } else {
            Color::WHITE
        };
        picture.map_unchanged(|picture| &mut picture.color).set_if_neq(tint);
    }
}
