//! Where a moving thing is at any time: a loop over the room clock, worked out once.

use bevy::prelude::*;

use crate::{
    level::{Cell, Facing},
    sim::units::{PIXEL, TICKS_PER_SECOND, feet_in, length, share, standing},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub feet: IVec2,
    pub facing: Facing,
    /// With none, the thing is not there.
    pub animation: Option<&'static str>,
}

/// Straight stretches, so that a long steady path takes no more memory than a short one.
#[derive(Component, Clone, Debug)]
pub struct Track {
    /// The tick at which each stretch begins, and the pose then. The last ends the loop.
    keys: Vec<(u32, Pose)>,
    /// What comes before this tick is played once.
    loop_start: u32,
}

impl Track {
    pub fn starting(feet: IVec2, facing: Facing) -> Self {
        Self { keys: vec![(0, Pose { feet, facing, animation: None })], loop_start: 0 }
    }

    /// Through `at` and each stop of `path` and back, or round if the path ends where it began.
    /// It rests at both ends. `speed` is in pixels a second.
    pub fn along(
        at: Cell,
        path: &[Cell],
        speed: u32,
        rest: (u32, &'static str),
        moving: &'static str,
    ) -> Self {
        let mut stops: Vec<Cell> = std::iter::once(at).chain(path.iter().copied()).collect();
        let far_end = stops.len() - 1;
        let goes_round = path.last() == Some(&at);
        if !goes_round {
            stops.extend(stops.clone().into_iter().rev().skip(1));
        }
        let mut track = Self::starting(feet_in(at.vec()), Facing::Left);
        for (number, [from, to]) in stops.array_windows().enumerate() {
            let step = feet_in(to.vec()) - feet_in(from.vec());
            if step.x != 0 {
                track.face(Facing::of(step.x));
            }
            if !goes_round && (number == 0 || number == far_end) {
                track.wait(rest.0, Some(rest.1));
            }
            let ticks = (length(step) as u32 * TICKS_PER_SECOND).div_ceil(speed * PIXEL as u32);
            track.go(step, ticks, Some(moving));
        }
        if track.end() == 0 {
            track.wait(1, Some(moving));
        }
        track
    }

    pub fn end(&self) -> u32 {
        self.keys[self.keys.len() - 1].0
    }

    pub fn last(&self) -> Pose {
        self.keys[self.keys.len() - 1].1
    }

    pub fn face(&mut self, facing: Facing) {
        let last = self.keys.len() - 1;
        self.keys[last].1.facing = facing;
    }

    pub fn wait(&mut self, ticks: u32, animation: Option<&'static str>) {
        self.go(IVec2::ZERO, ticks, animation);
    }

    /// Moves by `step` over `ticks`.
    pub fn go(&mut self, step: IVec2, ticks: u32, animation: Option<&'static str>) {
        if ticks == 0 {
            return;
        }
        let (end, from) = self.keys.pop().expect("a track has a key");
        let continues = self.keys.last().is_some_and(|&(start, before)| {
            let same_speed = (from.feet - before.feet).as_i64vec2() * i64::from(ticks)
                == step.as_i64vec2() * i64::from(end - start);
            same_speed && (before.facing, before.animation) == (from.facing, animation)
        });
        if !continues {
            self.keys.push((end, Pose { animation, ..from }));
        }
        self.keys.push((end + ticks, Pose { feet: from.feet + step, ..from }));
    }

    /// Takes a tick for each of `steps`, and one for each of them backwards after `turn`.
    pub fn there_and_back(
        &mut self,
        steps: &[IVec2],
        animation: &'static str,
        turn: impl Fn(&mut Self),
    ) {
        turn(self);
        steps.iter().for_each(|&step| self.go(step, 1, Some(animation)));
        turn(self);
        steps.iter().rev().for_each(|&step| self.go(-step, 1, Some(animation)));
    }

    /// What is added from now on is the loop.
    pub fn start_loop(&mut self) {
        self.loop_start = self.end();
    }

    pub fn period(&self) -> u32 {
        self.end() - self.loop_start
    }

    /// The tick of the track that `clock` is at.
    pub fn phase(&self, clock: u32) -> u32 {
        if clock < self.end() {
            clock
        } else {
            self.loop_start + (clock - self.loop_start) % self.period()
        }
    }

    pub fn ticks_to_loop(&self, clock: u32) -> u32 {
        self.end() - self.phase(clock)
    }

    pub fn pose(&self, clock: u32) -> Pose {
        let tick = self.phase(clock);
        let next = self.keys.partition_point(|&(start, _)| start <= tick);
        let ((start, from), (end, to)) = (self.keys[next - 1], self.keys[next]);
        Pose {
            feet: from.feet
                + share(to.feet - from.feet, (tick - start) as i32, (end - start) as i32),
            ..from
        }
    }

    /// All that a box of `size` covers on this track.
    pub fn bounds(&self, size: IVec2) -> IRect {
        self.keys
            .iter()
            .fold(IRect::EMPTY, |bounds, (_, pose)| bounds.union(standing(pose.feet, size)))
    }

    pub fn shifted(mut self, by: IVec2) -> Self {
        self.keys.iter_mut().for_each(|(_, pose)| pose.feet += by);
        self
    }

    /// The same, with one animation throughout and never mirrored.
    pub fn showing(mut self, animation: &'static str) -> Self {
        for (_, pose) in &mut self.keys {
            (pose.animation, pose.facing) = (Some(animation), Facing::Right);
        }
        self
    }
}
