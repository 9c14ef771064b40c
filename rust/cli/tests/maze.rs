//! `maze`, run as a user runs it.

use std::process::{Command, Output};

use serde_json::Value;

fn maze(arguments: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bailiwick-cli"));
    command
        .arg("maze")
        .args(arguments.split(' '))
        .output()
        .unwrap()
}

#[test]
fn json_has_a_line_for_each_seed_and_each_can_be_asked_for_again() {
    let printed = String::from_utf8(maze("--seed a --number 21 --count 3 --json").stdout).unwrap();
    let lines: Vec<Value> = printed
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert_eq!(lines.len(), 3);
    assert_ne!(lines[0]["grid"], lines[1]["grid"]);
    let again: Value =
        serde_json::from_slice(&maze("--seed a-3 --number 21 --json").stdout).unwrap();
    assert_eq!(again, lines[2]);

    let hazard = |kind: &str| {
        again["hazards"]
            .as_array()
            .unwrap()
            .iter()
            .find(|hazard| hazard["kind"] == kind)
            .unwrap()
    };
    assert!(hazard("one_way_door")["direction"].is_string());
    assert!(hazard("pressure_plate")["door"].is_array());
    assert!(hazard("locked_door")["x"].is_u64());
    assert_eq!(again["items"][0]["kind"], "ancient_key");
}

#[test]
fn the_drawing_marks_the_entry_and_the_exit() {
    let printed = String::from_utf8(maze("--seed a --number 1").stdout).unwrap();
    let drawing: String = printed
        .lines()
        .filter(|line| line.starts_with('#'))
        .collect();
    assert_eq!(
        (drawing.len(), drawing.matches(['@', 'E']).count()),
        (81, 2)
    );
}

#[test]
fn a_number_that_is_no_maze_fails_with_the_cause() {
    let output = maze("--seed a --number 0");
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("there is no maze 0"));
}
