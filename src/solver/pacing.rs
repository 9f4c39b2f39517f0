//! Whether a campaign gets harder in waves.

use super::Rating;

/// A main path may need no finer timing than this in the first chapters, and than that after them.
const FINEST_TIMINGS: (u32, u32) = (8, 4);
const FIRST_CHAPTERS: usize = 2;
/// A breather has at most this share of the risk of the room before it.
const BREATHER: f32 = 0.5;

/// The mean risk of each chapter so far.
#[derive(Default)]
pub struct Pacing(Vec<f32>);

impl Pacing {
    /// Takes the next chapter's main path, and gives its figures or what is wrong with it.
    pub fn judge_next(&mut self, rooms: &[Rating]) -> Result<String, String> {
        let risks: Vec<f32> = rooms.iter().map(|room| room.risk).collect();
        let (early, late) = risks.split_at(risks.len() / 2);
        let (first, later) = FINEST_TIMINGS;
        let finest = if self.0.len() < FIRST_CHAPTERS { first } else { later };
        let is_breather = |room: usize| {
            let peak = risks[room - 1];
            risks[room] < peak * BREATHER && risks[room..].iter().any(|&risk| risk > peak)
        };
        let fault = if rooms.iter().any(|room| room.timing < finest) {
            Some(format!("a room needs finer timing than {finest} ticks"))
        } else if mean(late) <= mean(early) {
            Some("its second half is no riskier than its first".into())
        } else if !(1..risks.len()).any(is_breather) {
            Some("it has no breather between a peak and a higher one".into())
        } else if self.0.last().is_some_and(|&before| mean(&risks) <= before) {
            Some("it is no riskier than the chapter before".into())
        } else {
            None
        };
        self.0.push(mean(&risks));
        let figures = format!("risks {risks:.1?}, mean {:.1}", mean(&risks));
        fault.map_or_else(|| Ok(figures.clone()), |fault| Err(format!("{fault}: {figures}")))
    }
}

fn mean(risks: &[f32]) -> f32 {
    risks.iter().sum::<f32>() / risks.len().max(1) as f32
}
