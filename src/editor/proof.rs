//! Live proof: after each edit the solver works through its questions, a slice of each frame.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;

use super::{Editor, is_editing, pointer::Drag};
use crate::{
    level::{Cell, Chapter, Thing},
    sim::{Simulation, hero::HeroState, stage::Stage, things::with_ids, units::to_pixels},
    solver::{Aim, Answer, Options, Reached, Solver, Task},
};

const SLICE: Duration = Duration::from_millis(6);
/// More of either than this would take minutes to answer one by one.
const MOST_CARROTS: usize = 64;
const MOST_HELPERS: usize = 12;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Proof>()
        .add_systems(Update, prove.run_if(is_editing).after(super::bench::Staging));
}

/// What is known so far about the room on the bench.
#[derive(Resource, Default)]
pub struct Proof {
    /// About the way on. `None` while it is being looked for.
    pub answer: Option<Answer>,
    /// In pixels of the room.
    pub route: Vec<Vec2>,
    pub reached: Reached,
    pub missed_carrots: Vec<Cell>,
    /// Keys and the like that the room can be cleared without.
    pub needless: Vec<(&'static str, Cell)>,
    pub is_busy: bool,
}

enum Question {
    WayOn,
    Carrot(Cell, Aim),
    /// Is there a way on without the thing at this place among the room's things?
    Without(usize),
    /// Asks for what cannot be had, and so goes everywhere.
    Everywhere,
}

struct Work {
    commits: u32,
    chapter: Chapter,
    start: HeroState,
    questions: VecDeque<Question>,
    solver: Option<Solver>,
}

fn prove(world: &mut World) {
    if world.resource::<Drag>().0.is_some() {
        return;
    }
    let (editor, is_new) = (world.resource::<Editor>(), world.is_resource_added::<Editor>());
    if is_new || world.get_non_send::<Work>().is_none_or(|work| work.commits != editor.commits) {
        let work = Work::new(editor, world.resource());
        world.insert_non_send(work);
        // The edit's own frame has had enough to do.
        return world.insert_resource(Proof { is_busy: true, ..default() });
    }
    if world.resource::<Proof>().is_busy {
        world.resource_scope(|world, mut proof: Mut<Proof>| {
            if world.non_send_mut::<Work>().advance(proof.bypass_change_detection()) {
                proof.set_changed();
            }
        });
    }
}

impl Work {
    fn new(editor: &Editor, stage: &Stage) -> Self {
        let start = editor.first_hero(stage);
        let (id, room) = (start.place.room, stage.room(&start.place));
        let carrots = with_ids(id, room).filter_map(|(carrot, thing)| match thing {
            Thing::Carrot { at } => {
                Some(Question::Carrot(*at, Aim::one_carrot(carrot, &stage.chapter)))
            }
            _ => None,
        });
        let is_helper = |thing: &Thing| {
            ["Key", "Switch", "Helmet", "Inkwell", "Spring", "Lift"].contains(&thing.kind())
        };
        let helpers = room
            .things()
            .enumerate()
            .filter(|(_, thing)| thing.symbol().is_none() && is_helper(thing));
        let questions = std::iter::once(Question::WayOn)
            .chain(carrots.take(MOST_CARROTS))
            .chain(helpers.take(MOST_HELPERS).map(|(index, _)| Question::Without(index)))
            .chain([Question::Everywhere]);
        Self {
            commits: editor.commits,
            chapter: stage.chapter.clone(),
            questions: questions.collect(),
            start,
            solver: None,
        }
    }

    /// True when there is news.
    fn advance(&mut self, proof: &mut Proof) -> bool {
        let Some(question) = self.questions.front() else {
            proof.is_busy = false;
            return true;
        };
        let Some(solver) = &mut self.solver else {
            self.solver = Some(self.solver_for(question));
            return false;
        };
        let Some(answer) = solver.work_for(SLICE) else { return false };
        let room = &self.chapter.rooms[self.start.place.room];
        match (question, &answer) {
            (Question::Without(index), Answer::Solved(_)) => {
                let thing = &room.things[*index].thing;
                proof.needless.extend(thing.at().map(|at| (thing.kind(), at)));
            }
            (Question::Without(_), _) => {}
            (Question::Carrot(at, _), Answer::NoRoute(_) | Answer::OutOfBudget) => {
                proof.missed_carrots.push(*at)
            }
            _ => proof.reached.merge(&solver.reached),
        }
        if matches!(question, Question::WayOn) {
            match &answer {
                Answer::Solved(route) => {
                    proof.route = trace(&self.chapter, &self.start, &route.input)
                }
                _ => self.questions.retain(|question| !matches!(question, Question::Without(_))),
            }
            proof.answer = Some(answer);
        }
        self.questions.pop_front();
        self.solver = None;
        true
    }

    fn solver_for(&self, question: &Question) -> Solver {
        let mut chapter = self.chapter.clone();
        let here = self.start.place.room;
        let mut rooms = chapter.rooms.to_vec();
        let (task, seconds, finest) = match question {
            Question::WayOn => (Task::for_room(&chapter, here), 30, None),
            Question::Carrot(_, aim) => (Task::Reach(aim.clone()), 8, None),
            Question::Without(index) => {
                rooms[here].things.remove(*index);
                (Task::for_room(&chapter, here), 4, Some(8))
            }
            Question::Everywhere => {
                rooms[here].things.retain(|placed| placed.thing.leads_to().is_none());
                (Task::Reach(Aim::Enter { rooms: Vec::new(), or_win: false }), 8, Some(12))
            }
        };
        chapter.rooms = rooms.into();
        let options = Options {
            time: Duration::from_secs(seconds),
            megabytes: 200,
            threads: 1,
            finest,
            ..default()
        };
        Solver::new(&chapter, Some(self.start.clone()), task, options)
    }
}

fn trace(chapter: &Chapter, start: &HeroState, input: &crate::input::Script) -> Vec<Vec2> {
    Simulation::new(chapter.clone())
        .path(start.clone(), input.clone().into_intents())
        .into_iter()
        .map(to_pixels)
        .collect()
}
