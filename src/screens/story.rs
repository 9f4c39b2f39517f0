//! The few comic panels that open and close a chapter.

use bevy::prelude::*;

use super::{Card, Item, Menus};
use crate::{
    level::StoryPanel,
    save::Settings,
    view::{
        Animated, Layout, Sheets,
        style::{self, INK, YELLOW},
    },
};

const PICTURE: Vec2 = Vec2::new(128.0, 80.0);

/// Shows `panels` one by one in place of any open page, and then calls `then`.
pub(super) fn tell(
    world: &mut World,
    heading: String,
    panels: Vec<StoryPanel>,
    then: fn(&mut World),
) {
    Menus::close(world);
    let Some((panel, rest)) =
        panels.split_first().map(|(first, rest)| (first.clone(), rest.to_vec()))
    else {
        return then(world);
    };
    Menus::open(world, "story", move |world| {
        let skip = move |world: &mut World| tell(world, String::new(), Vec::new(), then);
        let (next_heading, rest) = (heading.clone(), rest.clone());
        let next = move |world: &mut World| tell(world, next_heading.clone(), rest.clone(), then);

        let size = PICTURE * if world.resource::<Layout>().page.x > 320 { 2.0 } else { 1.0 };
        let mut card = Card::list(&heading);
        if let Some(picture) = world
            .get_resource::<Sheets>()
            .and_then(|sheets| sheets.name_in("story", &panel.picture))
        {
            let picture = (
                Node { width: px(size.x), height: px(size.y), ..default() },
                Animated::icon("story", picture),
            );
            card = card.with((
                Node { border: px(2).all(), ..default() },
                BorderColor::all(INK),
                children![picture],
            ));
        }
        let width = world.resource::<Layout>().panel().width() - 16;
        let caption = Node {
            padding: UiRect::axes(px(4), px(3)),
            max_width: px(width),
            margin: UiRect::top(px(-10)),
            ..default()
        };
        let words = style::text(
            panel.words.to_uppercase(),
            style::reading_size(world.resource::<Settings>()),
            INK,
        );
        card.with((style::boxed(caption, YELLOW), children![words]))
            .items([Item::new("Next", next), Item::new("Skip", skip)])
            .columns(2)
            .on_back(skip)
    });
}
