//! The real binary's commands, with no display.

use std::{fs, process::Output};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{inkhop, room};

fn workspace() -> TempDir {
    let folder = TempDir::new().unwrap();
    for (path, text) in [
        ("levels/one/chapter.ron", r#"Chapter(version: 1, start: "a")"#.to_owned()),
        ("levels/one/a.ron", room("So. ###", r#"Edge(side: Right, to: "b")"#)),
        ("levels/one/b.ron", room("..G ###", "")),
        ("bad/x.ron", room("S?. ##", "")),
        ("bad/y.ron", room("S", r#"Edge(side: Left, to: "x")"#)),
    ] {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

/// The exit status, standard output and standard error.
fn call(arguments: &[&str]) -> (i32, String, String) {
    let Output { status, stdout, stderr } = inkhop(workspace().path(), arguments);
    let text = |bytes| String::from_utf8(bytes).unwrap().replace('\\', "/");
    (status.code().unwrap(), text(stdout), text(stderr))
}

#[test]
fn check_takes_rooms_chapters_and_folders_of_chapters() {
    for path in
        ["levels", "levels/one", "levels/one/a.ron", "levels/one/chapter.ron", "bad/../levels/one/"]
    {
        let (status, out, errors) = call(&["check", path]);
        assert!(
            status == 0 && out.ends_with(": ok, 2 rooms, 1 carrot\n") && errors.is_empty(),
            "{path}: {errors}"
        );
    }
    assert_eq!(call(&["check", "levels/one/b.ron"]).0, 0);
}

#[test]
fn check_reports_every_problem_once_compiler_style() {
    let (status, out, errors) = call(&["check", "bad", "missing.ron", "levels"]);
    assert!(status == 1 && out.contains("ok"));
    assert_eq!(errors.matches("error: ").count(), 3, "{errors}");
    for expected in ["bad/x.ron:4:2", "4 | S?.", "bad/x.ron:5:1", "missing.ron"] {
        assert!(errors.contains(expected), "{errors}");
    }
}

#[test]
fn trace_prints_a_line_a_tick_and_ends_on_the_win() {
    let (status, out, _) = call(&["trace", "levels/one", "--input", "duck:1 right:500"]);
    let mut lines: Vec<Value> =
        out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(lines[0]["hash"].take().as_str().unwrap().len(), 16);
    for (field, value) in json!({
        "tick": 1, "room": "a", "x": 4.0, "y": 9.0, "w": 8.0, "h": 7.0, "vx": 0.0, "vy": 0.0,
        "grounded": true, "ducking": true, "charge": 0.0, "carrots": 0, "deaths": 0, "won": false,
    })
    .as_object()
    .unwrap()
    {
        assert_eq!(&lines[0][field], value, "{field}");
    }
    assert_eq!(lines[1]["x"], 4.3125);
    let last = lines.last().unwrap();
    assert_eq!(
        (status, &last["room"], &last["carrots"], &last["tick"]),
        (0, &json!("b"), &json!(1), &json!(lines.len()))
    );
    assert_eq!(lines.iter().filter(|line| line["won"] == true).count(), 1);
}

#[test]
fn a_fault_in_the_input_is_status_one_and_a_wrong_call_two() {
    for (arguments, expected) in [
        (&["trace", "levels/one", "--input", "hop:1"][..], 1),
        (&["trace", "bad/x.ron", "--input", "wait:1"], 1),
        (&["play", "bad/x.ron"], 1),
        (&["play", "levels"], 1),
        (&["trace", "levels/one"], 2),
        (&["check"], 2),
        (&["dance"], 2),
    ] {
        let (status, out, errors) = call(arguments);
        assert!(
            status == expected && out.is_empty() && errors.starts_with("error: "),
            "{arguments:?}: {errors}"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_the_game_says_so_in_a_sentence() {
    let (status, _, errors) = call(&[]);
    assert!(
        status == 1 && errors.contains("no display") && errors.lines().count() == 1,
        "{errors}"
    );
}
