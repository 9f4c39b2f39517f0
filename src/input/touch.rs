//! On-screen controls for two thumbs: a pad on the left and buttons on the right.

use bevy::{input::touch::TouchPhase, platform::collections::HashMap, prelude::*};

use super::{Device, Latch, MenuInput, Source};
use crate::sim::intent::Buttons;

/// Where the controls are, in logical pixels of the window. Empty while they are not shown.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct TouchLayout(pub Vec<(Control, Rect)>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Control {
    Pad,
    Button(Buttons),
    Pause,
}

/// A thumb lands beside what it aims at, so each control is larger than it looks.
const SLOP: f32 = 14.0;

impl TouchLayout {
    fn control_at(&self, point: Vec2) -> Option<(Control, Rect)> {
        let near = self.0.iter().filter(|(_, area)| area.inflate(SLOP).contains(point));
        near.min_by_key(|(_, area)| area.center().distance(point) as u32).copied()
    }
}

/// What a thumb holds at `offset` from the pad's centre, where 1 is the pad's edge.
fn pad_buttons(offset: Vec2) -> Buttons {
    let mut buttons = Buttons::empty();
    if offset.length() > 0.18 {
        // Sideways is the widest sector, since a running thumb wanders.
        let heading = offset.normalize();
        buttons.set(Buttons::LEFT, heading.x < -0.45);
        buttons.set(Buttons::RIGHT, heading.x > 0.45);
        buttons.set(Buttons::CHARGE, heading.y < -0.6);
        buttons.set(Buttons::DUCK, heading.y > 0.6);
    }
    buttons
}

pub(super) fn read_touches(
    mut touches: MessageReader<TouchInput>,
    layout: Res<TouchLayout>,
    mut gripped: Local<HashMap<u64, (Control, Rect)>>,
    mut latch: ResMut<Latch>,
    mut device: ResMut<Device>,
    mut menu: MessageWriter<MenuInput>,
) {
    for touch in touches.read() {
        let source = Source::Finger(touch.id);
        match touch.phase {
            TouchPhase::Started => {
                device.set_if_neq(Device::Touch);
                gripped.extend(layout.control_at(touch.position).map(|found| (touch.id, found)));
            }
            TouchPhase::Moved => {}
            TouchPhase::Ended => {
                gripped.remove(&touch.id);
                latch.set(source, Buttons::empty());
            }
            TouchPhase::Canceled => {
                gripped.remove(&touch.id);
                latch.lose(|other| other == source);
            }
        }
        // A thumb keeps its control however far it drifts.
        match gripped.get(&touch.id) {
            Some((Control::Pad, area)) => {
                latch.set(source, pad_buttons((touch.position - area.center()) / area.half_size()));
            }
            Some(&(Control::Button(buttons), _)) => latch.set(source, buttons),
            Some((Control::Pause, _)) if touch.phase == TouchPhase::Started => {
                menu.write(MenuInput::Pause);
            }
            _ => {}
        }
    }
}
