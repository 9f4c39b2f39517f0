//! Draws the on-screen controls beside the page, and tells the input where they are.

use bevy::prelude::*;

use super::{Animated, Canvas, Draw, Layout, canvas::placed};
use crate::{
    input::{
        Latch,
        touch::{Control, TouchLayout},
    },
    play::Player,
    sim::{ink::Pen, intent::Buttons},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (spawn_controls, light_held).chain().in_set(Draw::Room));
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
    pen: Option<Single<&Pen, With<Player>>>,
    mut shown_for: Local<Option<(bool, bool)>>,
    canvas: Res<Canvas>,
    old: Query<Entity, With<Shows>>,
    mut touch: ResMut<TouchLayout>,
    mut commands: Commands,
) {
    let pen = pen
        .filter(|_| !layout.controls.is_empty())
        .map(|pen| (!pen.is_put_away(), pen.is_drafting()));
    if std::mem::replace(&mut *shown_for, pen) == pen && !layout.is_changed() {
        return;
    }
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    let applies = |control| match (control, pen) {
        (_, None) => false,
        (Control::Button(Buttons::INK | Buttons::FREEZE), Some((has_pen, drafting))) => {
            has_pen && !drafting
        }
        (Control::Button(Buttons::UNDO), Some((has_pen, _))) => has_pen,
        _ => true,
    };
    touch.0 = layout.controls.iter().copied().filter(|&(control, _)| applies(control)).collect();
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
            Control::Button(buttons) => {
                let icon = match buttons {
                    Buttons::INK => "ink",
                    Buttons::FREEZE => "pencil",
                    Buttons::UNDO => "undo",
                    _ if pen.is_some_and(|(_, drafting)| drafting) => "go",
                    _ => "jump",
                };
                draw(area, buttons, icon);
            }
            Control::Pause => draw(area, Buttons::empty(), "pause"),
        }
    }
}

fn light_held(latch: Res<Latch>, mut pictures: Query<(&Shows, &mut ImageNode)>) {
    for (shows, picture) in &mut pictures {
        let tint = if latch.lit().intersects(shows.0) {
            Color::srgb(1.0, 0.75, 0.4)
        } else {
            Color::WHITE
        };
        picture.map_unchanged(|picture| &mut picture.color).set_if_neq(tint);
    }
}
