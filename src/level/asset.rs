//! Chapters as Bevy assets.

use bevy::{
    asset::{AssetLoader, LoadContext, io::Reader},
    prelude::*,
};

use super::{Chapter, load};

pub fn plugin(app: &mut App) {
    app.init_asset::<Chapter>().init_asset_loader::<ChapterLoader>();
}

/// Holds the server because a chapter is a folder, and a `LoadContext` cannot list one.
#[derive(TypePath)]
struct ChapterLoader(AssetServer);

impl FromWorld for ChapterLoader {
    fn from_world(world: &mut World) -> Self {
        Self(world.resource::<AssetServer>().clone())
    }
}

impl AssetLoader for ChapterLoader {
    type Asset = Chapter;
    type Settings = ();
    type Error = BevyError;

    async fn load(
        &self,
        _: &mut dyn Reader,
        _: &(),
        context: &mut LoadContext<'_>,
    ) -> Result<Chapter> {
        let files = self.0.get_source(context.path().source())?.reader();
        Ok(load(files, context.path().path()).await?)
    }
}
