//! The mouse and fingers on the room: drags for the tools, panning and zooming.

use bevy::{
    picking::pointer::{PointerAction, PointerId, PointerInput},
    prelude::*,
};

use super::{
    Editor, Paint, Tool,
    chapter::Linking,
    selection::Selection,
    takes_input,
    tools::{cell_at, thing_at},
};
use crate::{input::Lens, play::Notice, view::Viewpoint};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Drag>()
        .init_resource::<Linking>()
        .init_resource::<Viewpoint>()
        .add_systems(Update, follow_pointer.run_if(takes_input).before(super::bench::Staging))
        .add_systems(Update, drop_drag.run_if(not(takes_input)));
}

#[derive(Resource, Default)]
pub(super) struct Drag(pub Option<Dragging>);

pub(super) struct Dragging {
    pointer: PointerId,
    tool: Tool,
    began_with: Selection,
    /// In pixels of the room.
    trail: Vec<Vec2>,
    last_on_page: Vec2,
}

/// Presses that were meant for a menu must not reach the room when it closes.
fn drop_drag(mut drag: ResMut<Drag>, editor: Option<ResMut<Editor>>) {
    if let Some((_, mut editor)) = drag.0.take().zip(editor) {
        _ = editor.commit();
    }
}

fn follow_pointer(
    mut inputs: MessageReader<PointerInput>,
    (keys, lens, frame): (Res<ButtonInput<KeyCode>>, Res<Lens>, Res<bevy::diagnostic::FrameCount>),
    mut editor: ResMut<Editor>,
    (mut drag, mut linking, mut viewpoint, mut notice): (
        ResMut<Drag>,
        ResMut<Linking>,
        ResMut<Viewpoint>,
        ResMut<Notice>,
    ),
    mut last_frame: Local<u32>,
) {
    // What came while a menu was open was the menu's.
    if std::mem::replace(&mut *last_frame, frame.0).wrapping_add(1) != frame.0 {
        inputs.clear();
    }
    let was_down = |key| keys.pressed(key) || keys.just_released(key);
    let shift = was_down(KeyCode::ShiftLeft) || was_down(KeyCode::ShiftRight);
    let mut moved = false;
    for input in inputs.read() {
        let on_page = input.location.position;
        let (pixel, is_over_room) = (lens.to_room(on_page), lens.panel.contains(on_page));
        if is_over_room {
            editor.bypass_change_detection().cursor = pixel;
        }
        match (input.action, &mut drag.0) {
            (PointerAction::Scroll { y, .. }, None) if is_over_room && y != 0.0 => {
                viewpoint.zoom_about(pixel, y > 0.0)
            }
            (PointerAction::Press(button), None) if is_over_room => {
                let tool = match button {
                    PointerButton::Middle => Tool::Hand,
                    PointerButton::Secondary => Tool::Eraser,
                    PointerButton::Primary if was_down(KeyCode::Space) => Tool::Hand,
                    PointerButton::Primary => editor.tool,
                };
                drag.0 = Some(Dragging {
                    pointer: input.pointer_id,
                    tool,
                    began_with: editor.selection,
                    trail: vec![pixel],
                    last_on_page: on_page,
                });
                moved = true;
            }
            (PointerAction::Move { .. }, Some(dragging))
                if dragging.pointer == input.pointer_id =>
            {
                if dragging.tool == Tool::Hand {
                    let scale = viewpoint.scale;
                    viewpoint.corner -= (on_page - dragging.last_on_page) * scale;
                }
                dragging.last_on_page = on_page;
                dragging.trail.push(pixel);
                moved = true;
            }
            (PointerAction::Release(_) | PointerAction::Cancel, Some(dragging))
                if dragging.pointer == input.pointer_id =>
            {
                dragging.preview(&mut editor, shift);
                if let Err(cause) = dragging.finish(&mut editor, &mut linking) {
                    notice.show(cause);
                }
                drag.0 = None;
            }
            _ => {}
        }
    }
    if let Some(dragging) = drag.0.as_ref().filter(|_| moved) {
        dragging.preview(&mut editor, shift);
    }
}

impl Dragging {
    fn preview(&self, editor: &mut Editor, shift: bool) {
        match self.tool {
            Tool::Hand | Tool::Picker | Tool::Link => {}
            Tool::Select => editor.drag_selection(self.began_with, &self.trail, shift),
            tool => editor.draw(tool, &self.trail),
        }
    }

    fn finish(&self, editor: &mut Editor, linking: &mut Linking) -> Result<(), String> {
        let cell = cell_at(self.trail[self.trail.len() - 1]);
        match self.tool {
            Tool::Hand => Ok(()),
            Tool::Link => editor.link(linking, cell),
            Tool::Picker => {
                let thing = thing_at(&editor.room, cell)
                    .map(|index| Paint::Copy(editor.room.things[index].thing.clone()));
                if let Some(paint) = thing.or(editor.room.grid.get(cell).map(Paint::Tile)) {
                    (editor.paint, editor.tool) = (paint, Tool::Brush);
                }
                Ok(())
            }
            _ => editor.commit(),
        }
    }
}
