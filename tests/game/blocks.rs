//! Crumbling blocks, springs, ice, locks, switches and the helmet.

use inkhop::{level::Block, sim::event::What};

use crate::support::{Run, flat, part, room};

#[test]
fn a_crumbled_block_grows_back_but_never_round_the_hero() {
    let mut run = Run::new("S % . #");
    assert_eq!(run.end("wait:32").y(), 16.0);
    assert_eq!(run.end("wait:40").y(), 48.0);
    assert!(run.height("wait:150 jump:30") <= 2.0, "it is back overhead");
    assert_eq!(Run::new("S. %. ##").end("wait:400 right:30").x(), 28.0);
}

#[test]
fn a_spring_throws_the_hero_its_height_whatever_is_held() {
    for (spring, tiles) in [("Spring(at: (4, 9))", 8.0), ("Spring(at: (4, 9), height: 3)", 3.0)] {
        for script in ["right:18 wait:60", "right:18 jump:3 wait:60"] {
            assert_eq!((Run::with(&flat(20), spring).height(script) / 16.0).floor(), tiles);
        }
    }
}

#[test]
fn the_hero_slides_on_ice() {
    let slide = |floor: &str| {
        let mut run = Run::new(&flat(40).replace('#', floor));
        let from = run.end("right:60").x();
        run.end("wait:120").x() - from
    };
    assert!(slide("#") < 5.0 && slide("i") > 48.0);
}

#[test]
fn a_key_opens_one_group_of_locks_and_a_death_gives_both_back() {
    let mut run = Run::with("####### ...l.l. S..l.l. #######", "Key(at: (1, 2))");
    assert_eq!(run.count("right:90", |what| *what == What::Broke(Block::Lock)), 2);
    assert_eq!((run.end("wait:1").x(), run.state().pockets.keys), (76.0, 0));
    assert_eq!(run.end("restart:1 right:90").x(), 76.0);
}

#[test]
fn a_key_goes_through_doors_and_a_lock_stays_open() {
    let mut run = Run::rooms(&[
        ("a", room("### S.. ###", r#"Key(at: (1, 1)), Edge(side: Right, to: "b")"#)),
        ("b", room("##### ..l.. #####", r#"Edge(side: Left, to: "a")"#)),
    ]);
    assert_eq!(run.end("right:90 left:90 right:120").x(), 76.0);
}

#[test]
fn a_switch_flips_once_a_visit_and_no_block_closes_round_the_hero() {
    let mut run = Run::with("###### S.u.r. ######", "Switch(at: (2, 1))");
    assert_eq!(run.count("right:18 wait:60", |what| *what == What::Switched), 1);
    assert_eq!(run.end("right:60").x(), 92.0);
    assert_eq!(run.end("left:60").x(), 52.0);
}

#[test]
fn only_a_helmet_breaks_cracked_blocks_and_it_spares_the_head() {
    let events = |entities| {
        Run::with("+ . S #", entities)
            .play("wait:2 jump:20")
            .into_iter()
            .flat_map(|tick| tick.events)
            .collect::<Vec<_>>()
    };
    let (bare, helmeted) = (events(""), events("Helmet(at: (0, 2))"));
    assert!(bare.contains(&What::Knocked) && !bare.contains(&What::Broke(Block::Cracked)));
    assert!(!helmeted.contains(&What::Knocked) && helmeted.contains(&What::Broke(Block::Cracked)));
}

#[test]
fn a_door_that_counts_carrots_stays_shut_until_there_are_enough() {
    let mut run = Run::with("oS..o #####", r#"Door(at: (2, 0), to: "a", arrive_x: 0, carrots: 2)"#);
    let is_door = |what: &What| matches!(what, What::Left(_));
    assert_eq!(run.count("right:60 left:60", is_door), 0);
    assert_eq!(run.count("right:20", is_door), 1);
}

#[test]
fn the_room_with_the_pen_has_no_ink_until_it_is_taken() {
    let mut run =
        Run::rooms(&[("a", part("ink").replace("\n)", "\n entities: [Pen(at: (2, 5))])"))]);
    assert!(run.end("jump:9 ink:3").pen.strokes().is_empty());
    assert!(!run.end("wait:40 right:12 jump:9 ink:3").pen.strokes().is_empty());
}
