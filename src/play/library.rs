//! A maker's rooms as an asset, and starting runs in the campaign.

use bevy::{asset::AssetPath, prelude::*};

use super::{Run, Screen};
use crate::{
    bundled::{CAMPAIGN, campaign_chapter},
    level::Chapter,
    replay::Rooms,
    save::Resume,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        finish_loading.run_if(in_state(Screen::Loading).and_then(resource_exists::<Library>)),
    );
}

#[derive(Resource)]
pub struct Library {
    /// A maker's rooms, which are reloaded when saved.
    pub own: Option<Handle<Chapter>>,
}

/// Triggered once a maker's rooms, if any, have loaded. The title follows, unless an observer begins a run.
#[derive(Event)]
pub struct Loaded;

impl Loaded {
    pub fn then(app: &mut App, begin: impl Fn(&mut World) + Clone + Send + Sync + 'static) {
        app.add_observer(move |_: On<Self>, mut commands: Commands| commands.queue(begin.clone()));
    }
}

impl Library {
    pub fn open(app: &mut App, own: Option<AssetPath<'static>>) {
        let server = app.world().resource::<AssetServer>();
        let own = own.map(|path| server.load(path));
        app.insert_resource(Self { own });
    }

    pub fn own_chapter(world: &World) -> Option<Chapter> {
        world.resource::<Assets<Chapter>>().get(world.resource::<Self>().own.as_ref()?).cloned()
    }

    /// A chapter or room that is gone gives the start of the first, or of that chapter.
    pub fn campaign_run(resume: &Resume) -> Option<Run> {
        let name = CAMPAIGN.iter().find(|&&name| name == resume.chapter).unwrap_or(&CAMPAIGN[0]);
        let chapter = campaign_chapter(name)?;
        let start = resume
            .bookmark
            .clone()
            .filter(|start| *name == resume.chapter && chapter.find(&start.room).is_some());
        let mut run = Run::new(Rooms::Campaign((*name).to_owned()), chapter, start);
        if run.replay.start.is_some() {
            (run.is_whole, run.ticks, run.assisted) =
                (resume.ticks.is_some(), resume.ticks.unwrap_or(0), resume.assisted);
        }
        Some(run)
    }
}

fn finish_loading(
    library: Res<Library>,
    chapters: Res<Assets<Chapter>>,
    mut next: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    if library.own.iter().all(|chapter| chapters.contains(chapter)) {
        next.set(Screen::Title);
        commands.trigger(Loaded);
    }
}
