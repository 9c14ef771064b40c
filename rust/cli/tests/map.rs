//! `map`, run as a user runs it.

use std::process::Command;

const MAP: &str = "areas:
  - id: cell
    tilesetId: cave
    grid: |
      ###
      #..
    playerSpawn: { x: 1, y: 1, direction: east }
    music: drips
";

/// The exit code, standard output and standard error.
fn check(map: &str) -> (Option<i32>, String, String) {
    let dir = tempfile::tempdir().unwrap();
    std::fs::write(dir.path().join("cell.yaml"), map).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_bailiwick-cli"));
    let output = command
        .args(["map", "cell.yaml"])
        .current_dir(&dir)
        .output()
        .unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    (output.status.code(), out, err)
}

#[test]
fn areas_go_to_standard_output_and_warnings_to_standard_error() {
    let (code, out, err) = check(MAP);
    let area = &serde_json::from_str::<serde_json::Value>(&out).unwrap()["areas"][0];
    assert_eq!(code, Some(0));
    assert_eq!(
        [&area["tilesetId"], &area["grid"][1]],
        ["dungeon-cave", "#.."]
    );
    assert_eq!(
        err,
        "warning: cell.yaml: line 8: unknown key `music` is ignored\n"
    );
}

#[test]
fn a_broken_map_names_its_file_line_and_cause() {
    let cause = "error: cell.yaml: line 7: the player spawn at x 0, y 1 is in a wall\n";
    assert_eq!(
        check(&MAP.replace("x: 1", "x: 0")),
        (Some(1), String::new(), cause.into())
    );
}
