//! Where the page and the touch controls go in a window of any size.

use bevy::prelude::*;

use crate::{input::touch::Control, sim::intent::Buttons};

const WIDE: Vec2 = Vec2::new(480.0, 270.0);
/// An upright window shows a narrower page, larger, and the camera follows the hero across it.
const NARROW: Vec2 = Vec2::new(256.0, 270.0);
/// The paper left of and above the panel, and right of and below it.
const MARGINS: (IVec2, IVec2) = (IVec2::new(16, 18), IVec2::new(16, 12));

const EDITOR: Vec2 = Vec2::new(640.0, 360.0);

const PAD: f32 = 144.0;
const BUTTON: f32 = 72.0;
const SMALL_BUTTON: f32 = 40.0;
const GAP: f32 = 8.0;

/// Rectangles are in logical pixels of the window.
#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Layout {
    /// The page's size in its own pixels.
    pub page: IVec2,
    panel: IRect,
    pub on_screen: Rect,
    pub controls: Vec<(Control, Rect)>,
}

impl Default for Layout {
    fn default() -> Self {
        Self::new(WIDE, false)
    }
}

impl Layout {
    pub fn new(window: Vec2, touch: bool) -> Self {
        let upright = window.y > window.x;
        let mut free = Rect::from_corners(Vec2::ZERO, window);
        let mut page = if upright { NARROW } else { WIDE };
        if touch && upright {
            free.min.y += SMALL_BUTTON + 2.0 * GAP;
            free.max.y -= PAD + 4.0 * GAP;
        } else if touch {
            free.min.x += PAD + 2.0 * GAP;
            free.max.x -= BUTTON + 2.0 * GAP;
            // Below one window pixel to the page's, show less of the room instead of shrinking it.
            page.x = (free.width() / 2.0).floor().clamp(NARROW.x / 2.0, WIDE.x / 2.0) * 2.0;
        }
        let scale = (free.size() / page).min_element().max(0.01);
        let on_screen = Rect::from_center_size(free.center(), page * scale);
        let controls = if touch { controls(window, upright) } else { Vec::new() };
        let page = page.as_ivec2();
        Self { page, panel: IRect { min: MARGINS.0, max: page - MARGINS.1 }, on_screen, controls }
    }

    /// A larger page, with the same panel in its corner.
    pub fn for_editor(window: Vec2) -> Self {
        let on_screen = Rect::from_center_size(
            window / 2.0,
            EDITOR * (window / EDITOR).min_element().max(0.01),
        );
        let corner = IVec2::new(6, 24);
        let panel = IRect { min: corner, max: corner + Self::default().panel.size() };
        Self { page: EDITOR.as_ivec2(), panel, on_screen, controls: Vec::new() }
    }

    /// Smaller, so that each pixel of the page is the same whole number of the screen's.
    pub fn in_whole_pixels(mut self, pixel_ratio: f32) -> Self {
        let scale = (self.on_screen.width() * pixel_ratio / self.page.x as f32 + 1e-3).floor();
        if scale >= 1.0 {
            let size = self.page.as_vec2() * scale;
            let min = (self.on_screen.center() * pixel_ratio - size / 2.0).floor();
            self.on_screen = Rect { min: min / pixel_ratio, max: (min + size) / pixel_ratio };
        }
        self
    }

    /// The part of the page that shows the room.
    pub fn panel(&self) -> IRect {
        self.panel
    }

    /// The point of the page that lies under a point of the window.
    pub fn to_page(&self, point: Vec2) -> Vec2 {
        (point - self.on_screen.min) * self.page.as_vec2() / self.on_screen.size()
    }
}

fn controls(window: Vec2, upright: bool) -> Vec<(Control, Rect)> {
    let square = |min: Vec2, side: f32| Rect { min, max: min + side };
    let edge = if upright { 2.0 * GAP } else { GAP };
    let bottom = window.y - 3.0 * GAP;
    let jump = Vec2::new(window.x - edge - BUTTON, bottom - (PAD + BUTTON) / 2.0);
    let pad = Vec2::new(edge, bottom - PAD);
    // Upright, the small buttons go above the page. On its side, they go above the pad.
    let (ink, tools) = match upright {
        true => (
            jump + Vec2::new(-BUTTON - GAP, BUTTON / 2.0),
            Vec2::new(window.x / 2.0 - SMALL_BUTTON - GAP, GAP),
        ),
        false => {
            (jump - Vec2::Y * (BUTTON + GAP), pad + Vec2::new(3.0 * GAP, -SMALL_BUTTON - 4.0 * GAP))
        }
    };
    vec![
        (Control::Pad, square(pad, PAD)),
        (Control::Button(Buttons::JUMP | Buttons::GO), square(jump, BUTTON)),
        (Control::Button(Buttons::INK), square(ink, BUTTON)),
        (Control::Button(Buttons::FREEZE), square(tools, SMALL_BUTTON)),
        (
            Control::Button(Buttons::UNDO),
            square(tools + Vec2::X * (SMALL_BUTTON + 2.0 * GAP), SMALL_BUTTON),
        ),
        (Control::Pause, square(Vec2::new(window.x - GAP - SMALL_BUTTON, GAP), SMALL_BUTTON)),
    ]
}
