//! Splits a task into legs, and decides what to try when one fails.

use super::{Aim, Answer, Atlas, Route};
use crate::{
    input::Script,
    level::{Chapter, RoomId, Thing},
    sim::{
        Simulation,
        hero::HeroState,
        intent::{Buttons, Intent},
        things::{ThingId, with_ids},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub enum Task {
    /// Through the doors to the goal.
    Win,
    /// Out of the room, by a way that is nearer to the goal if there is a goal.
    WayOn,
    Reach(Aim),
    /// Every carrot of these rooms, and then the other task.
    AllCarrots(Vec<RoomId>, Box<Task>),
}

impl Task {
    /// What clearing one room means.
    pub fn for_room(chapter: &Chapter, room: RoomId) -> Self {
        match chapter.rooms[room].start() {
            _ if Atlas::new(chapter).goals.contains(&room) => Self::Win,
            Some(_) => Self::Reach(Aim::AnyDoor(room)),
            // It begins in a door, and going straight back is no answer.
            None => Self::WayOn,
        }
    }
}

pub(super) struct Plan {
    pub route: Route,
    start: HeroState,
    task: Task,
    atlas: Atlas,
    is_done: bool,
    /// The leg in hand is the task's last.
    is_last_leg: bool,
    restarted: bool,
    /// Legs have led into a dead end, so the whole way is searched at once.
    in_one_go: bool,
}

impl Plan {
    pub fn new(chapter: &Chapter, start: HeroState, task: Task) -> Self {
        let route = Route { input: Script::default(), end: start.clone(), legs: Vec::new() };
        let atlas = Atlas::new(chapter);
        Self {
            route,
            start,
            task,
            atlas,
            is_done: false,
            is_last_leg: false,
            restarted: false,
            in_one_go: false,
        }
    }

    pub fn next_aim(&mut self, solo: &mut Simulation) -> Option<Aim> {
        if self.is_done || self.route.end.life.has_won() {
            return None;
        }
        let chapter = solo.stage().chapter.clone();
        let mut task = &self.task;
        if let Task::AllCarrots(rooms, then) = task {
            if let Some(aim) = self.next_carrots(&chapter, rooms) {
                self.is_last_leg = false;
                return Some(aim);
            }
            task = then;
        }
        let hero = &self.route.end;
        let nearer = self.atlas.nearer_to_goal(hero.place.room, hero.carrots.count());
        self.is_last_leg = *task != Task::Win;
        Some(match (task, nearer) {
            (Task::Reach(aim), _) => aim.clone(),
            (Task::Win, Some(rooms)) if !rooms.is_empty() && !self.in_one_go => Aim::Settle(rooms),
            (Task::WayOn, Some(rooms)) => Aim::Enter { rooms, or_win: true },
            (Task::WayOn, None) => Aim::AnyDoor(hero.place.room),
            _ => Aim::Win,
        })
    }

    /// The carrots of the hero's own room, or else of the room that is furthest from the goal,
    /// since a door towards the goal may not lead back.
    fn next_carrots(&self, chapter: &Chapter, rooms: &[RoomId]) -> Option<Aim> {
        let hero = &self.route.end;
        let left_in = |room: RoomId| -> Vec<ThingId> {
            let carrots = with_ids(room, &chapter.rooms[room])
                .filter(|(_, thing)| matches!(thing, Thing::Carrot { .. }));
            carrots.map(|(id, _)| id).filter(|id| !hero.carrots.banked.contains(id)).collect()
        };
        let to_goal = self.atlas.doors_to_goal(usize::MAX);
        let is_open = |room: RoomId| {
            self.atlas.doors_to(&[room], hero.carrots.count())[hero.place.room].is_some()
        };
        let unfinished = rooms.iter().copied().filter(|&room| !left_in(room).is_empty());
        let room = unfinished
            .rev()
            .max_by_key(|&room| (room == hero.place.room, is_open(room), to_goal[room]))?;
        let ways_back = self.atlas.doors_to(&[room], hero.carrots.count());
        let any_of = left_in(room);
        let then_in = (0..ways_back.len())
            .filter(|&other| ways_back[other].is_some() || any_of.len() == 1)
            .collect();
        let are_last = rooms.iter().all(|&other| other == room || left_in(other).is_empty());
        Some(Aim::Carrot { any_of, then_in, are_last })
    }

    pub fn add_leg(&mut self, input: Script, end: HeroState, timing: u32) {
        self.route.legs.push((self.route.end.place.room, timing));
        input.into_intents().for_each(|intent| self.route.input.push(intent));
        self.route.end = end;
        (self.is_done, self.restarted) = (self.is_last_leg, false);
    }

    /// After a leg has failed. False if nothing is left to try.
    pub fn try_another_way(&mut self, solo: &mut Simulation) -> bool {
        if self.route.legs.is_empty() {
            return false;
        }
        if matches!(self.task, Task::AllCarrots(..)) {
            // A carrot may have led down a one-way drop. Restarting keeps it.
            let restart = Intent::from(Buttons::RESTART);
            solo.set_state(self.route.end.clone());
            solo.tick(restart);
            self.route.end = solo.state();
            self.route.input.push(restart);
            return !std::mem::replace(&mut self.restarted, true);
        }
        self.route = Route { input: Script::default(), end: self.start.clone(), legs: Vec::new() };
        !std::mem::replace(&mut self.in_one_go, true)
    }

    /// A route counts only once it has been played from the start by a hero on its own.
    pub fn confirmed(&self, solo: &mut Simulation) -> Answer {
        solo.set_state(self.start.clone());
        solo.play(self.route.input.clone().into_intents());
        assert_eq!(
            solo.state(),
            self.route.end,
            "a hero in a crowd played differently from one alone"
        );
        Answer::Solved(Box::new(self.route.clone()))
    }
}
