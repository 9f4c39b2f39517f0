//! A room as a tiny panel, for pages that show many.

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use super::style::{BLANK_PANEL, INK, RED, YELLOW};
use crate::level::{Room, Theme, Thing, Tile, area::points_of};

const SIZE: IVec2 = IVec2::new(48, 26);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(paint);
}

#[derive(Component)]
pub struct Thumbnail(Option<Room>);

impl Thumbnail {
    pub fn of(room: Option<Room>) -> impl Bundle {
        (
            Self(room),
            Node { width: px(SIZE.x), height: px(SIZE.y), ..default() },
            BackgroundColor(BLANK_PANEL),
        )
    }
}

/// The sky, the ground and the ground's cap.
fn colors(theme: Theme) -> [Color; 3] {
    let hexes = match theme {
        Theme::Meadow => [0xbfe3ea, 0xc98a55, 0x5fae55],
        Theme::Burrow => [0xb79c86, 0x94583f, 0x2f7455],
        Theme::Sunset => [0xf5c3a8, 0x94583f, 0x5fae55],
        Theme::Sketches => [0xfffdf5, 0xc9c2d6, 0x3d3766],
        Theme::Town => [0x7f84b8, 0x94583f, 0xc9c2d6],
        Theme::Torn => [0xe4d3ae, 0xc98a55, 0xfffdf5],
        Theme::Blank => [0xfffdf5, 0x3d3766, 0x221d3a],
    };
    hexes.map(|hex: u32| Color::srgb_u8((hex >> 16) as u8, (hex >> 8) as u8, hex as u8))
}

pub(super) fn image_of(size: IVec2, pixels: Vec<[u8; 4]>) -> Image {
    let extent = Extent3d { width: size.x as u32, height: size.y as u32, depth_or_array_layers: 1 };
    Image::new(
        extent,
        TextureDimension::D2,
        pixels.into_flattened(),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    )
}

fn paint(
    added: On<Add<Thumbnail>>,
    thumbnails: Query<&Thumbnail>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    let Ok(Thumbnail(Some(room))) = thumbnails.get(added.entity) else { return };
    let [sky, ground, cap] = colors(room.settings.theme);
    let tile_at =
        |pixel: IVec2| room.grid.get(pixel * room.grid.size() / SIZE).unwrap_or(Tile::Solid);
    let color = |pixel: IVec2| match tile_at(pixel) {
        Tile::Empty | Tile::Wax => sky,
        Tile::Spikes(_) => RED,
        tile if !tile.is_ground() => INK,
        _ if pixel.y > 0 && !tile_at(pixel - IVec2::Y).is_ground() => cap,
        _ => ground,
    };
    let bytes = |color: Color| color.to_srgba().to_u8_array();
    let mut pixels: Vec<[u8; 4]> = points_of(SIZE).map(color).map(bytes).collect();
    for at in
        room.things().filter(|thing| matches!(thing, Thing::Carrot { .. })).filter_map(Thing::at)
    {
        let pixel = at.vec() * SIZE / room.grid.size();
        pixels[(pixel.y * SIZE.x + pixel.x) as usize] = bytes(RED.mix(&YELLOW, 0.5));
    }
    commands.entity(added.entity).insert(ImageNode::new(images.add(image_of(SIZE, pixels))));
}
