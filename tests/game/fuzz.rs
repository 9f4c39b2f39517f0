//! Every reader of ours on damaged files, and a little play in whatever it accepts.
//!
//! These are quick as they stand. `INKHOP_EFFORT=1000` makes each a soak.

use std::fs;

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use inkhop::{
    bundled::campaign_chapter,
    import::{Overrides, import},
    input::Script,
    level::{Chapter, Files, write},
    replay::Replay,
    save::{Progress, Resume, Stored},
    share::Shared,
    sim::Simulation,
};
use miniz_oxide::deflate::compress_to_vec_zlib;
use proptest::{prelude::*, sample::Index};

use crate::{
    campaign::stored_route,
    import::ldtk_project,
    support::{load, part, project, seeded},
};

const AWKWARD: [&str; 20] = [
    "0",
    "1",
    "-1",
    "255",
    "512",
    "65535",
    "2147483647",
    "-2147483648",
    "4294967295",
    "1e99",
    "\"",
    "(",
    ")",
    "[]",
    ",",
    "\n",
    "é",
    "/*",
    "#",
    "None",
];

/// A few of `seed`'s numbers replaced by awkward ones, or of its stretches cut, doubled or replaced.
fn damaged(seed: impl Strategy<Value = String>) -> impl Strategy<Value = String> {
    (
        seed,
        prop::collection::vec(
            (any::<Index>(), 0..8usize, 0..12usize, prop::sample::select(&AWKWARD[..])),
            1..4,
        ),
    )
        .prop_map(|(text, edits)| {
            edits.into_iter().fold(text, |mut text, (place, how, length, word)| {
                let mut start = text.floor_char_boundary(place.index(text.len() + 1));
                let mut end = text.ceil_char_boundary((start + length).min(text.len()));
                if let Some(digit) =
                    text[start..].find(|symbol: char| symbol.is_ascii_digit()).filter(|_| how > 2)
                {
                    start += digit;
                    end = start + text[start..].bytes().take_while(u8::is_ascii_digit).count();
                }
                let new = match how {
                    0 => String::new(),
                    1 => text[start..end].repeat(2),
                    2 => word.to_owned(),
                    _ => AWKWARD[length % 9].to_owned(),
                };
                text.replace_range(start..end, &new);
                text
            })
        })
}

fn any_part() -> impl Strategy<Value = String> {
    let texts: Vec<String> = project("tests/parts")
        .read_dir()
        .unwrap()
        .map(|file| fs::read_to_string(file.unwrap().path()).unwrap())
        .collect();
    let mut texts: Vec<String> = texts
        .iter()
        .map(|text| {
            text.lines().filter(|line| !line.starts_with("//")).collect::<Vec<_>>().join("\n")
        })
        .collect();
    texts.sort();
    prop::sample::select(texts)
}

fn play(simulation: &mut Simulation) {
    simulation.play("go:1 right:30 right+jump:20 left+ink+charge:30 draw(60,60):1 draw(9,70):1 restart:1 wait:30".parse::<Script>().unwrap().into_intents());
}

fn play_chapter(chapter: Chapter) {
    play(&mut Simulation::new(chapter));
}

fn unpacked_code(room: String) -> String {
    let files = Files { entry: "a".into(), texts: [("a".into(), room)].into() };
    ron::to_string(&Shared { files, run: "right+jump:30 draw(9,70):2".parse().ok() }).unwrap()
}

fn a_save() -> String {
    let mut progress = Progress::default();
    progress.resume = Some(Resume {
        chapter: "meadow".into(),
        bookmark: stored_route("meadow", "1-home").start,
        ticks: Some(5),
        assisted: false,
    });
    progress.to_text().replace("feet", "velocity: (1, 2), keys: 1, unlocked: {\"1-home\": [(1, 2)]}, tally: (lives: 2, wounds: 1, bricks: 3, forfeited: 4, eraser_hits: 1), respawn: (room: \"1-home\", keys: 2), feet")
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn rooms(text in damaged(any_part())) {
        if let Ok(chapter) = load(&[("a", &text)]) {
            prop_assert_eq!(write::rewrite(&text, &chapter.rooms[0], &chapter.rooms[0]), text);
            play_chapter(chapter);
        }
    }

    #[test]
    fn chapters(text in damaged(Just(r#"Chapter(version: 1, start: "a", pen: 8, moves: [Run, Ink], medals: (1, 2, 3), opening: [(picture: "x", words: "y")])"#.to_owned()))) {
        load(&[("chapter", text), ("a", part("ink"))]).into_iter().for_each(play_chapter);
    }

    #[test]
    fn scripts(text in damaged(Just("right+jump:12 draw(30,70):2 draw(90,60):3 rules(daring,endless_ink):1 ink+left:9".to_owned()))) {
        if let Ok(script) = text.parse::<Script>() {
            prop_assert_eq!(script.to_string().parse::<Script>(), Ok(script.clone()));
            Simulation::new(load(&[("a", part("ink"))]).unwrap()).play(script.into_intents().take(600));
        }
    }

    #[test]
    fn replays(text in damaged(Just(stored_route("meadow", "1-home").to_text()))) {
        if let Some(replay) = Replay::from_bytes(text.as_bytes()).ok().filter(|replay| replay.input.ticks() < 2000) {
            replay.run(&campaign_chapter("meadow").unwrap());
        }
    }

    #[test]
    fn saves(text in damaged(Just(a_save()))) {
        if let Some(bookmark) = Progress::from_bytes(text.as_bytes()).ok().and_then(|progress| progress.resume?.bookmark) {
            let mut simulation = Simulation::new(campaign_chapter("meadow").unwrap());
            bookmark.hero(simulation.stage()).into_iter().for_each(|hero| simulation.set_state(hero));
            play(&mut simulation);
        }
    }

    #[test]
    fn share_codes(text in damaged(any_part().prop_map(unpacked_code)), cut in any::<Index>(), word in prop::sample::select(&AWKWARD[..])) {
        let data = BASE64_URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(text.as_bytes(), 1));
        let mut code = format!("ink1.{}.{data}", data.len());
        let Ok(shared) = Shared::from_code(&code) else { return Ok(()) };
        if let Ok(chapter) = shared.files.load() {
            Simulation::new(chapter).play(shared.run.clone().unwrap_or_default().into_intents().take(300));
        }
        code.insert_str(cut.index(code.len()), word);
        prop_assert!(Shared::from_code(&code).ok().is_none_or(|same| same == shared), "damage went unnoticed");
    }

    #[test]
    fn ldtk(text in damaged(Just(ldtk_project()[0].1.clone()))) {
        let folder = tempfile::TempDir::new().unwrap();
        fs::write(folder.path().join("world.ldtk"), text).unwrap();
        fs::write(folder.path().join("second.ldtkl"), &ldtk_project()[1].1).unwrap();
        if let Ok((files, _)) = import(&folder.path().join("world.ldtk"), &Overrides::default()) {
            play_chapter(files.load().unwrap());
        }
    }
}
