//! Freehand drawing: with the mouse, a finger, or a cursor that keys and sticks move.

use std::collections::VecDeque;

use bevy::{
    picking::pointer::{PointerAction, PointerId, PointerInput},
    prelude::*,
};

use super::{Device, Latch, Source};
use crate::sim::intent::{Buttons, Intent};

/// Pixels a tick.
const CURSOR_SPEED: f32 = 1.5;

/// How the page lies over the room. The view keeps it up to date.
#[derive(Resource, Default)]
pub struct Lens {
    /// The part of the page that can be drawn on.
    pub panel: Rect,
    /// The pixel of the room in the panel's top left corner.
    pub corner: Vec2,
    /// Pixels of the room to one of the page.
    pub scale: f32,
}

impl Lens {
    pub fn to_room(&self, on_page: Vec2) -> Vec2 {
        (on_page - self.panel.min) * self.scale + self.corner
    }
}

#[derive(Resource, Default)]
pub struct Stylus {
    /// The pointer that is down.
    holder: Option<PointerId>,
    /// Points of the page that ticks have yet to see, with `None` where the pen was lifted.
    trail: VecDeque<Option<Vec2>>,
    /// The pen cursor, in the room, while time stands still.
    pub cursor: Option<Vec2>,
    /// The tilt of a stick, with y down.
    pub(super) tilt: Vec2,
}

impl Stylus {
    pub fn is_down(&self) -> bool {
        self.holder.is_some()
    }

    pub fn lift(&mut self) {
        self.holder = None;
        self.trail.clear();
    }

    /// Makes one tick's intent. While time stands still, `cursor_home` is where a cursor starts.
    pub fn intent(
        &mut self,
        mut buttons: Buttons,
        lens: &Lens,
        cursor_home: Option<Vec2>,
    ) -> Intent {
        let next =
            if self.trail.len() > 1 { self.trail.pop_front() } else { self.trail.front().copied() };
        let mut pen = next.flatten().map(|point| lens.to_room(point));

        self.cursor = cursor_home.map(|home| {
            let axis =
                |less, more| f32::from(buttons.contains(more)) - f32::from(buttons.contains(less));
            let keys = Vec2::new(
                axis(Buttons::LEFT, Buttons::RIGHT),
                axis(Buttons::CHARGE, Buttons::DUCK),
            );
            let heading =
                if self.tilt == Vec2::ZERO { keys.normalize_or_zero() } else { self.tilt };
            let moved = self.cursor.unwrap_or(home) + heading * CURSOR_SPEED;
            moved.min(lens.to_room(lens.panel.max)).max(lens.corner)
        });
        if let Some(cursor) = self.cursor {
            pen = pen.or(buttons.contains(Buttons::INK).then_some(cursor));
            buttons &=
                Buttons::UNDO | Buttons::GO | Buttons::RESTART | Buttons::CANCEL | Buttons::FREEZE;
        }
        Intent { buttons, pen: pen.map(|point| point.floor().as_ivec2()), rules: None }
    }
}

pub(super) fn read_pointers(
    mut inputs: MessageReader<PointerInput>,
    lens: Res<Lens>,
    mut stylus: ResMut<Stylus>,
    mut latch: ResMut<Latch>,
    mut device: ResMut<Device>,
) {
    let mut moved = false;
    for input in inputs.read() {
        let at = input.location.position;
        let holds = stylus.holder == Some(input.pointer_id);
        match input.action {
            PointerAction::Press(button) if lens.panel.contains(at) => {
                if input.pointer_id.is_mouse() && *device == Device::Gamepad {
                    *device = Device::Keyboard;
                }
                if button == PointerButton::Secondary {
                    latch.set(Source::Mouse, Buttons::UNDO);
                    latch.set(Source::Mouse, Buttons::empty());
                } else if stylus.holder.is_none() {
                    stylus.holder = Some(input.pointer_id);
                    stylus.trail.push_back(Some(at));
                    moved = false;
                }
            }
            PointerAction::Move { .. } if holds => {
                // One point a frame, or a fast mouse would run ahead of the ticks.
                if moved || stylus.trail.len() > 3 {
                    stylus.trail.pop_back();
                }
                stylus.trail.push_back(Some(at));
                moved = true;
            }
            PointerAction::Release(PointerButton::Primary) | PointerAction::Cancel if holds => {
                stylus.holder = None;
                stylus.trail.push_back(None);
            }
            _ => {}
        }
    }
}
