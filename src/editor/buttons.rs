//! The editor's buttons and their tips.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Editor, pointer::Drag};
use crate::{
    screens::Menus,
    view::style::{BLANK_PANEL, INK, WHITE, YELLOW},
};

pub(super) type Action = Arc<dyn Fn(&mut World) + Send + Sync>;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Tip>()
        .add_systems(Update, light.run_if(resource_exists::<Editor>))
        .add_observer(press)
        .add_observer(show_tip);
}

#[derive(Component)]
pub(super) struct Button {
    pub tip: String,
    pub action: Action,
    pub is_chosen: Box<dyn Fn(&Editor) -> bool + Send + Sync>,
}

/// About what the pointer is over.
#[derive(Resource, Default, PartialEq)]
pub(super) struct Tip(pub String);

impl Button {
    pub fn boxed(self, node: Node) -> impl Bundle {
        (
            self,
            Node { border: px(1).all(), ..node },
            BackgroundColor(WHITE),
            BorderColor::all(BLANK_PANEL),
        )
    }

    pub fn square(self) -> impl Bundle {
        self.boxed(Node {
            width: px(18),
            height: px(18),
            justify_content: JustifyContent::Center,
            align_items: AlignItems::Center,
            overflow: Overflow::clip(),
            ..default()
        })
    }
}

fn press(
    mut press: On<PointerPress>,
    buttons: Query<&Button>,
    (menus, drag): (Res<Menus>, Res<Drag>),
    mut commands: Commands,
) {
    if let Ok(button) = buttons.get(press.entity)
        && menus.top().is_none()
        && drag.0.is_none()
    {
        press.propagate(false);
        let action = button.action.clone();
        commands.queue(move |world: &mut World| action(world));
    }
}

fn show_tip(over: On<PointerOver>, buttons: Query<&Button>, mut tip: ResMut<Tip>) {
    if let Ok(button) = buttons.get(over.entity) {
        tip.set_if_neq(Tip(button.tip.clone()));
    }
}

fn light(
    editor: Res<Editor>,
    mut buttons: Query<(&Button, &mut BackgroundColor, &mut BorderColor)>,
) {
    for (button, mut background, mut border) in &mut buttons {
        let chosen = (button.is_chosen)(&editor);
        background.set_if_neq(BackgroundColor(if chosen { YELLOW } else { WHITE }));
        border.set_if_neq(BorderColor::all(if chosen { INK } else { BLANK_PANEL }));
    }
}
