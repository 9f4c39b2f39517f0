//! The comic's colours, lettering and boxes.

use bevy::{prelude::*, text::FontSmoothing};

use crate::{bundled::ASSETS, save::Settings};

pub const INK: Color = Color::srgb_u8(0x22, 0x1d, 0x3a);
pub const FADED_INK: Color = Color::srgb_u8(0x3d, 0x37, 0x66);
pub const PAPER: Color = Color::srgb_u8(0xf6, 0xec, 0xd4);
pub const BLANK_PANEL: Color = Color::srgb_u8(0xe4, 0xd3, 0xae);
pub const WHITE: Color = Color::srgb_u8(0xff, 0xfd, 0xf5);
pub const YELLOW: Color = Color::srgb_u8(0xfb, 0xd4, 0x5c);
pub const BLUE: Color = Color::srgb_u8(0x3f, 0x7f, 0xc4);
pub const RED: Color = Color::srgb_u8(0xe2, 0x47, 0x4b);

/// The only sizes at which the font lands on whole pixels.
pub const SMALL: f32 = 8.0;
pub const LARGE: f32 = 16.0;

pub(super) fn plugin(app: &mut App) {
    let file = ASSETS.get_file("fonts/tiny5.ttf").expect("the font is bundled");
    let mut fonts = app.world_mut().resource_mut::<Assets<Font>>();
    let font = Font::from_bytes(file.contents().to_vec());
    fonts.insert(AssetId::default(), font).expect("the default id is always valid");
}

/// For balloons and captions.
pub fn reading_size(settings: &Settings) -> f32 {
    if settings.large_text { LARGE } else { SMALL }
}

pub fn text<T: Into<String>>(words: T, size: f32, color: Color) -> impl Bundle + use<T> {
    (Text::new(words), lettering(size, color))
}

pub fn lettering(size: f32, color: Color) -> impl Bundle {
    (
        TextFont {
            font_size: FontSize::Px(size),
            font_smoothing: FontSmoothing::None,
            ..default()
        },
        bevy::text::LineHeight::Px(size),
        TextColor(color),
    )
}

/// `node` with an ink outline and a hard shadow.
pub fn boxed(node: Node, fill: Color) -> impl Bundle {
    let border = UiRect { left: px(1), top: px(1), right: px(3), bottom: px(3) };
    (Node { border, ..node }, BackgroundColor(fill), BorderColor::all(INK))
}

/// Covers its parent, and centres its children in a column.
pub fn fill() -> Node {
    Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        justify_content: JustifyContent::Center,
        ..column(0)
    }
}

pub fn column(gap: i32) -> Node {
    Node { flex_direction: FlexDirection::Column, row_gap: px(gap), ..row(0) }
}

pub fn row(gap: i32) -> Node {
    Node { align_items: AlignItems::Center, column_gap: px(gap), ..default() }
}

pub fn shown_if(shown: bool) -> Visibility {
    if shown { Visibility::Inherited } else { Visibility::Hidden }
}

/// Setting a text lays it out again, even when it is the same.
pub fn rewrite(text: &mut Mut<Text>, words: String) {
    if text.0 != words {
        text.0 = words;
    }
}
