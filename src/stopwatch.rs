//! Times the main world's share of each frame of a script, for the benchmarks.

use bevy::{platform::time::Instant, prelude::*};

use crate::play::{LevelState, Scripted};

/// Loading art and compiling shaders are start-up, which is timed by itself.
const WARM_UP_FRAMES: usize = 30;

pub fn plugin(app: &mut App) {
    app.init_resource::<FrameTimes>()
        .add_systems(
            First,
            (|mut times: ResMut<FrameTimes>| times.began = Some(Instant::now()))
                .before(bevy::time::TimeSystems),
        )
        .add_systems(
            Last,
            stop.run_if(resource_exists::<Scripted>.and_then(resource_exists::<State<LevelState>>)),
        );
}

#[derive(Resource, Default)]
pub struct FrameTimes {
    began: Option<Instant>,
    milliseconds: Vec<f64>,
    /// The most entities and images in each half of the frames, to show a leak.
    counts: Vec<(u32, usize)>,
}

fn stop(
    mut times: ResMut<FrameTimes>,
    entities: &bevy::ecs::entity::Entities,
    images: Res<Assets<Image>>,
) {
    let spent = times.began.map_or(0.0, |began| began.elapsed().as_secs_f64() * 1e3);
    times.milliseconds.push(spent);
    times.counts.push((entities.count_spawned(), images.len()));
}

impl FrameTimes {
    pub fn to_json(&self) -> String {
        let mut sorted: Vec<f64> = self.milliseconds.iter().skip(WARM_UP_FRAMES).copied().collect();
        sorted.sort_by(f64::total_cmp);
        let at = |percent: usize| {
            sorted.get(sorted.len().saturating_sub(1) * percent / 100).copied().unwrap_or(0.0)
        };
        let (early, late) = self.counts.split_at(self.counts.len() / 2);
        let most = |counts: &[(u32, usize)]| {
            counts.iter().fold((0, 0), |most, count| (count.0.max(most.0), count.1.max(most.1)))
        };
        let (early, late) = (most(early), most(late));
        format!(
            r#"{{"frames":{},"median_ms":{:.3},"p99_ms":{:.3},"worst_ms":{:.3},"entities":[{},{}],"images":[{},{}]}}"#,
            sorted.len(),
            at(50),
            at(99),
            at(100),
            early.0,
            late.0,
            early.1,
            late.1,
        )
    }
}
