//! The folder that a command is run in, and the pipes that it is given.

use std::fs;
use std::path::Path;
use std::process::Command;

fn command(arguments: &str, folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bailiwick-cli"));
    command.args(arguments.split(' ')).current_dir(folder);
    command
}

fn complaint(arguments: &str, folder: &Path) -> String {
    let output = command(arguments, folder).output().unwrap();
    assert_eq!(output.status.code(), Some(1), "{arguments}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn a_broken_checkout_is_never_passed_over_for_the_built_in_files() {
    let top = tempfile::tempdir().unwrap();
    let inner = top.path().join("assets/underworks");
    fs::create_dir_all(&inner).unwrap();
    for folder in [top.path(), &inner] {
        for arguments in ["check", "maze --seed a --number 1", "balance"] {
            assert!(complaint(arguments, folder).contains("assets/pools.json"));
        }
    }
}

#[test]
fn outside_a_checkout_there_is_nothing_to_check() {
    let folder = tempfile::tempdir().unwrap();
    assert!(complaint("check", folder.path()).contains("there is no checkout"));
}

#[test]
fn closed_pipes_change_no_exit_code() {
    let folder = tempfile::tempdir().unwrap();
    let map = "areas: [{id: a, tilesetId: cave, grid: [..], playerSpawn: {x: 0, y: 0}, odd: 1}]";
    fs::write(folder.path().join("warns.yaml"), map).unwrap();
    for (arguments, code) in [
        ("map warns.yaml", 0),
        ("maze --seed a --number 1", 0),
        ("--help", 0),
        ("map gone.yaml", 1),
        ("nonsense", 1),
    ] {
        let closed = || std::io::pipe().unwrap().1;
        let mut command = command(arguments, folder.path());
        let status = command.stdout(closed()).stderr(closed()).status().unwrap();
        assert_eq!(status.code(), Some(code), "{arguments}");
    }
}
