use std::time::{Duration, Instant};

use super::*;
use crate::content::underworks::placements::{ObjectState, Trigger};
use crate::content::underworks::tileset::Behavior;
use crate::content::{Content, Files};
use crate::geometry::grid::{Direction, Pose, Tile};
use crate::underworks::tests::{CONTENT, shipped};

const CLEAN: &str = r#"areas:
  - id: dungeon-room-1
    name: "Dark Chamber"
    tilesetId: dungeon-grey-stone
    grid: |-
      ######
      #..D..
      #..#  
      ######
    playerSpawn:
      x: 1
      y: 2
      direction: East
    interactiveObjects:
      - { id: door, type: closed-door, x: 3, y: 1 }
      - { id: box, type: chest, x: 2, y: 2, data: { gold: 5, items: [tea] } }
    encounterZones:
      - { id: pit, x: 4, y: 1, encounterId: leeches, triggerType: random, triggerChance: 0.3 }
"#;

fn read(text: impl AsRef<[u8]>) -> Result<MapFile, Remark> {
    shipped().read_map(text.as_ref(), &CONTENT.underworks.tilesets)
}

fn edited(from: &str, to: &str) -> String {
    assert!(CLEAN.contains(from), "{from}");
    CLEAN.replace(from, to)
}

#[test]
fn a_map_becomes_an_area() {
    let map = read(CLEAN).unwrap();
    let area = &map.areas[0].area;
    assert_eq!(map.warnings, []);
    assert_eq!(area.spawn, Pose::new(Tile::new(1, 2), Direction::East));
    let behaviors = [[3, 1], [5, 1], [5, 2], [6, 1]].map(|tile| area.behavior(tile.into()));
    assert_eq!(
        behaviors,
        [
            Behavior::Door,
            Behavior::Floor,
            Behavior::Wall,
            Behavior::Wall
        ]
    );
    assert_eq!(
        area.fixtures.object("door").unwrap().state,
        ObjectState::Closed
    );
    assert_eq!(
        area.fixtures.zones[0].trigger,
        Trigger::Random { trigger_chance: 30 }
    );
}

#[test]
fn text_that_looks_like_a_number_or_a_flag_stays_as_typed() {
    let spellings = "0451 1.10 +7 -0 1e3 1e999 0x1F 0o17 1_000 .5 5. .inf .NaN True FALSE \
                     12345678901234567890123";
    for typed in spellings.split(' ') {
        let fields = format!("# Café\n    name: &it {typed} # Note.\n    description: *it");
        let map = read(
            edited("name: \"Dark Chamber\"", &fields).replace("id: box", &format!("id: {typed}")),
        );
        let area = &map.unwrap().areas[0].area;
        assert_eq!([&area.name, &area.description], [typed; 2]);
        assert!(area.fixtures.object(typed).is_some(), "{typed}");
    }
    let merged = read(edited("name: \"Dark Chamber\"", "<<: { name: 007 }")).unwrap();
    assert_eq!(merged.areas[0].area.name, "007");
}

#[test]
fn maps_as_people_save_them_load_like_clean_ones() {
    let clean = read(CLEAN).unwrap().to_json();
    let grid = "|-\n      ######\n      #..D..\n      #..#  \n      ######";
    let utf16: Vec<u8> = format!("\u{FEFF}{CLEAN}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let texts = [
        format!("\u{FEFF}---\n{CLEAN}...\n"),
        edited("\n", "\r\n"),
        edited("      y: 2", "      \"y\": '2'"),
        edited("East", "east"),
        edited(": ", ":\u{A0}"),
        format!("```yaml\n{CLEAN}```"),
        edited("dungeon-grey-stone", "Gray Stone"),
        edited("#..#  ", "#..#"),
        edited("|-", "|+"),
        edited(
            grid,
            r########"["######", "#..D..", "#..#", "######"]"########,
        ),
        edited("playerSpawn", "player_spawn"),
        edited("[tea]", "{ itemId: Tea, quantity: 1.0 }"),
        edited("0.3", "30%"),
        edited("    encounterZones", "    npcSpawns:\n    encounterZones"),
        clean.to_string(),
    ];
    for bytes in texts.into_iter().map(String::into_bytes).chain([utf16]) {
        let shown = String::from_utf8_lossy(&bytes).into_owned();
        let map = read(bytes).unwrap_or_else(|error| panic!("{error}\n{shown}"));
        assert_eq!(
            (map.to_json(), map.warnings),
            (clean.clone(), Vec::new()),
            "{shown}"
        );
    }
}

#[test]
fn an_unplayable_map_names_its_line_and_cause() {
    let stairs = "type: stairs, x: 2, y: 1, data: { destinationLevel: tea_room, destinationX: 0, destinationY: 0 }";
    for (from, to, line, cause) in [
        ("#..D..", "#.?D..", 7, "unknown tile `?` at x 2, y 1"),
        (
            "      x: 1",
            "      x: 0",
            11,
            "spawn at x 0, y 2 is in a wall",
        ),
        ("      y: 2", "      y: 9", 12, "outside the grid (0 to 3)"),
        ("      y: 2", "      y: 1.5", 12, "whole number"),
        (
            "East",
            "Up",
            13,
            "one of north, east, south, west, not `Up`",
        ),
        (
            "grey-stone",
            "marble",
            4,
            "unknown tileset `dungeon-marble`",
        ),
        ("id: box", "id: door", 16, "already has the id `door`"),
        ("x: 2, y: 2", "x: 3, y: 1", 16, "same tile as `door`"),
        ("x: 2, y: 2", "x: 1, y: 2", 16, "on the player spawn"),
        ("type: chest", "type: barrel", 16, "not `barrel`"),
        (
            "type: chest",
            "type: crate",
            16,
            "must be on a basin's floor",
        ),
        ("0.3", "1", 18, "like `1%`"),
        ("    name:", "    id:", 3, "duplicate"),
        ("    tilesetId", "\ttilesetId", 4, "not valid YAML"),
        (
            "type: closed-door, x: 3, y: 1",
            stairs,
            15,
            "not a floor tile",
        ),
    ] {
        let error = read(edited(from, to)).unwrap_err();
        assert!(
            error.line == line && error.cause.contains(cause),
            "{to}: {error}"
        );
    }
    for empty in ["", "# nothing\n", "areas: []", "- 1"] {
        assert!(
            read(empty).unwrap_err().cause.contains("no areas"),
            "{empty}"
        );
    }
}

#[test]
fn what_is_unknown_is_left_out_with_a_warning() {
    let text = edited("[tea]", "[tea, sword]")
        .replace("leeches", "goblins")
        .replace("name:", "title:");
    let map = read(text).unwrap();
    assert_eq!(
        Vec::from_iter(map.warnings.iter().map(Remark::to_string)),
        [
            "line 3: unknown key `title` is ignored",
            "line 16: unknown item `sword` is left out",
            "line 18: unknown encounter `goblins` is left out"
        ]
    );
    assert_eq!(map.areas[0].area.fixtures.objects.len(), 2);
}

#[test]
fn what_is_past_a_limit_is_refused_quickly() {
    let mut laughs = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n".to_owned();
    for level in 1..12 {
        laughs += &format!(
            "a{level}: &a{level} [{}]\n",
            format!("*a{}, ", level - 1).repeat(9)
        );
    }
    let started = Instant::now();
    for (text, cause) in [
        ("#".repeat(MAX_BYTES + 1), "larger than 1 MB"),
        (format!("areas: {}", "[".repeat(100_000)), "nest"),
        ("- ".repeat(100_000), "nest"),
        (laughs, "too large"),
        (edited("#..D..", &".".repeat(65)), "larger than 64 by 64"),
        (
            edited("      #..D..\n", &"      #..D..\n".repeat(65)),
            "larger than 64 by 64",
        ),
        (edited("Dark Chamber", &"a".repeat(501)), "longer than 500"),
    ] {
        let error = read(text).unwrap_err();
        assert!(error.cause.contains(cause), "{cause}: {error}");
    }
    assert!(started.elapsed() < Duration::from_secs(20));
}

#[test]
fn a_cut_or_damaged_map_never_panics() {
    let bytes = Files::built_in()
        .bytes("assets/areas/chart_room.yaml")
        .unwrap();

    let mut refused = 0;
    for at in (0..bytes.len()).step_by(13) {
        let mut damaged = bytes.clone();
        damaged[at] = b"-:9#[&*\n"[at % 8];
        for bytes in [&bytes[..at], &damaged] {
            refused += usize::from(read(bytes).is_err());
        }
    }
    assert!(refused > 100);
}

#[test]
fn shipped_maps_have_no_warnings_and_read_back_from_their_json() {
    assert_eq!(shipped().warnings, []);
    let files = Files::built_in();
    let paths = files.list("assets/areas", ".yaml");
    assert!(!paths.is_empty());
    for path in paths {
        let map = read(files.bytes(&path).unwrap()).unwrap();
        let again = read(map.to_json().to_string()).unwrap();
        assert_eq!(again.to_json(), map.to_json());
        assert_eq!(
            (&again.areas[0].area.fixtures, again.warnings),
            (&map.areas[0].area.fixtures, vec![])
        );
    }
}

#[test]
fn the_game_names_the_file_of_a_broken_map() {
    let files = Files::built_in().with("assets/areas/mine.yml", edited("#..D..", "#.?D.."));
    let error = Content::load(&files).unwrap_err().to_string();
    assert!(
        error.starts_with("assets/areas/mine.yml: line 7: unknown tile `?`"),
        "{error}"
    );
}
