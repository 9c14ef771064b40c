use proptest::prelude::*;

use super::yaml::Shape;
use super::*;
use crate::content::underworks::tileset::Look;
use crate::game::Game;

const PATH: &str = "assets/areas/a.yaml";
const ODD: &str = "# Top.
areas:
  - id: a
    Tileset: gray_stone
    mood: { damp: 0.5, notes: [1, 'x: y', null, \"#\"] } # Beside.
    grid: |
      #####
      #...#
       ####
    # Under the grid.
    player_spawn: { x: '1', y: 1 }
    interactiveObjects: { id: box, type: Chest, x: 3, y: 1, colour: red }
version: 3
# Last.
";

fn odd() -> Workshop {
    Workshop::open(Files::built_in().with(PATH, ODD))
}

fn stroke(workshop: &mut Workshop, edit: Edit) {
    workshop.apply(edit).unwrap();
    workshop.end_stroke();
}

fn room() -> Workshop {
    let mut workshop = Workshop::open(Files::built_in());
    stroke(&mut workshop, Edit::NewRoom("test_room".to_owned()));
    workshop
}

fn set(workshop: &mut Workshop, label: &str, text: &str) {
    let rows = [workshop.tileset_form(), workshop.form()].concat();
    let row = rows.iter().rfind(|row| row.label == label).unwrap();
    stroke(workshop, row.set(text));
}

fn warnings(workshop: &mut Workshop) -> Vec<ContentError> {
    workshop
        .review()
        .unwrap()
        .underworks
        .almanac
        .warnings
        .clone()
}

#[test]
fn shipped_files_read_the_same_after_being_written() {
    let workshop = Workshop::open(Files::built_in());
    assert!(workshop.maps().len() >= 5 && workshop.unsaved().is_empty());
    let mut again = Workshop::default();
    again.restore(workshop.now.changes_from(&Bench::default()));
    assert_eq!(again.now.files, workshop.now.files);
    assert_eq!(again.now.tilesets, workshop.now.tilesets);
}

#[test]
fn an_edit_keeps_unknown_keys_spelling_and_comments() {
    let mut workshop = odd();
    stroke(&mut workshop, Edit::Paint(Tile::new(2, 1), '~'));
    set(&mut workshop, "tilesetId", "palace");
    let expected = "# Top.
areas:
  - id: a
    Tileset: palace
    # Beside.
    mood: { damp: 0.5, notes: [1, \"x: y\", null, \"#\"] }
    grid: |-
      #####
      #.~.#
       ####
    # Under the grid.
    player_spawn: { x: \"1\", y: 1 }
    interactiveObjects: { id: box, type: Chest, x: 3, y: 1, colour: red }
version: 3
# Last.
";
    assert_eq!(workshop.unsaved(), [(PATH.to_owned(), expected.to_owned())]);
}

#[test]
fn all_that_can_be_placed_added_or_chosen_loads_without_a_warning() {
    let mut workshop = room();
    for (name, nth) in Workshop::placeable().zip(0..) {
        stroke(
            &mut workshop,
            Edit::Place(name, Tile::new(1 + nth % 7, 1 + nth / 7)),
        );
        assert_eq!(workshop.selection().unwrap().kind, name);
        for row in workshop
            .form()
            .iter()
            .rev()
            .filter(|row| !row.choices.is_empty())
        {
            let is_list = matches!(row.target, Target::List(_));
            for choice in row.choices.iter().rev().take(if is_list { 9 } else { 1 }) {
                stroke(&mut workshop, row.set(choice));
            }
        }
    }
    assert_eq!(warnings(&mut workshop), []);
    let content = workshop.review().unwrap();
    let fixtures = &content
        .underworks
        .almanac
        .areas
        .get("test_room")
        .unwrap()
        .fixtures;
    assert_eq!((fixtures.objects.len(), fixtures.zones.len()), (7, 1));
    assert_eq!(fixtures.event_areas[0].events[0].actions.len(), 5);
}

#[test]
fn a_stroke_is_undone_and_redone_as_one() {
    let mut workshop = odd();
    let before = workshop.rows();
    (1..4).for_each(|x| workshop.apply(Edit::Paint(Tile::new(x, 0), '.')).unwrap());
    workshop.end_stroke();
    let painted = workshop.rows();
    assert_eq!(String::from_iter(&painted[0]), "#...#");
    stroke(
        &mut workshop,
        Edit::Resize {
            width: 6,
            height: 4,
        },
    );
    assert_eq!(String::from_iter(&workshop.rows()[3]), "######");
    workshop.undo();
    assert_eq!(workshop.rows(), painted);
    workshop.undo();
    assert_eq!((workshop.rows(), workshop.unsaved()), (before, vec![]));
    workshop.redo();
    assert_eq!(workshop.rows(), painted);
}

#[test]
fn a_refused_edit_says_why_and_changes_nothing() {
    let mut workshop = odd();
    let maze = |number| Edit::NewFromMaze {
        id: "b".to_owned(),
        seed: 1,
        number,
    };
    for (edit, cause) in [
        (
            Edit::Resize {
                width: 3,
                height: 3,
            },
            "`box` would be cut off",
        ),
        (
            Edit::Resize {
                width: 65,
                height: 3,
            },
            "from 1 to 64",
        ),
        (
            Edit::Place("person", Tile::new(3, 1)),
            "`box` is on this tile",
        ),
        (Edit::NewRoom("tea_room".to_owned()), "already"),
        (Edit::NewRoom("../up".to_owned()), "must begin with a-z"),
        (Edit::Set(Target::NewTile, "ab".to_owned()), "one letter"),
        (maze(0), "no maze 0"),
    ] {
        let refusal = workshop.apply(edit).unwrap_err();
        assert!(refusal.contains(cause), "{refusal}");
    }
    assert_eq!(workshop.unsaved(), []);
}

#[test]
fn a_map_that_does_not_load_can_be_mended() {
    let mut workshop = Workshop::open(Files::built_in().with(PATH, ODD.replace("'1'", "0")));
    assert!(
        workshop
            .review()
            .unwrap_err()
            .to_string()
            .contains("is in a wall")
    );
    stroke(&mut workshop, Edit::Spawn(Tile::new(2, 1)));
    assert!(workshop.review().is_ok());
}

#[test]
fn a_copied_tileset_takes_a_new_tile_and_is_played_from_anywhere() {
    let mut workshop = room();
    set(&mut workshop, "Copy, with the suffix", "gray");
    set(&mut workshop, "Add a character", "w");
    stroke(
        &mut workshop,
        Edit::Set(Target::Look('w'), "puddle".to_owned()),
    );
    stroke(&mut workshop, Edit::Paint(Tile::new(2, 3), 'w'));
    let game = Game::new(workshop.review().unwrap(), "")
        .started_at("area:test_room@2,3,west")
        .unwrap();
    assert_eq!(
        game.underworks().pose(),
        Pose::new(Tile::new(2, 3), Direction::West)
    );
    assert!(game.underworks().area().unwrap().tileset.ends_with("-gray"));
    assert_eq!(
        game.underworks().rules().stratum_with("dungeon-dark-gray"),
        4
    );
    assert_eq!(
        game.underworks()
            .area()
            .unwrap()
            .square(game.underworks().pose().tile)
            .terrain
            .look,
        Look::Puddle
    );
    assert!(
        game.started_at("area:test_room@0,0,west")
            .unwrap_err()
            .contains("floor")
    );
}

#[test]
fn a_maze_becomes_an_area_with_the_same_walls() {
    let mut workshop = Workshop::open(Files::built_in());
    stroke(
        &mut workshop,
        Edit::NewFromMaze {
            id: "b".to_owned(),
            seed: 7,
            number: 12,
        },
    );
    assert_eq!(warnings(&mut workshop), []);
    let catalogue = &workshop.review().unwrap().underworks;
    let maze = crate::underworks::maze::generate(&catalogue.rules, 7, 12)
        .unwrap()
        .area;
    let area = catalogue.almanac.areas.get("b").unwrap();
    assert!(
        maze.squares
            .tiles()
            .all(|tile| maze.behavior(tile) == area.behavior(tile))
    );
    assert_eq!(area.spawn, maze.spawn);
}

#[test]
fn saving_keeps_what_another_program_wrote() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir_all(folder.path().join("assets/areas")).unwrap();
    let disk = Files::on_disk(folder.path());
    disk.write(PATH, ODD).unwrap();
    let mut workshop = Workshop::open(disk.clone());
    stroke(&mut workshop, Edit::Paint(Tile::new(2, 1), '~'));
    assert!(!workshop.is_outdated());
    disk.write(PATH, "theirs").unwrap();
    assert!(workshop.is_outdated());
    workshop.save().unwrap();
    assert_eq!(disk.text(&format!("{PATH}.orig")).unwrap(), "theirs");
    assert_eq!(Workshop::open(disk).rows(), workshop.rows());
    assert!(workshop.unsaved().is_empty() && !workshop.is_outdated());
}

fn any_yaml() -> impl Strategy<Value = Yaml> {
    let text = || {
        prop_oneof![
            "[ #.a\n]{0,9}",
            "[ -~]{0,6}",
            "(?s).{0,5}",
            "true|Null|NO|inf|e1|~"
        ]
    };
    let leaf = prop_oneof![
        Just(Shape::Nothing),
        any::<i32>().prop_map(|number| Yaml::typed(&number.to_string())),
        text().prop_map(Shape::Text),
    ];
    leaf.prop_map(Yaml::from)
        .prop_recursive(4, 40, 5, move |inner| {
            let list = prop::collection::vec(inner.clone(), 0..5).prop_map(Shape::List);
            let map = prop::collection::btree_map("k[ -~]{0,4}", inner, 0..5);
            prop_oneof![list, map.prop_map(|map| Shape::Map(Vec::from_iter(map)))]
                .prop_map(Yaml::from)
        })
}

proptest! {
    #[test]
    fn whatever_is_written_reads_back_the_same(value in any_yaml()) {
        let root = Yaml::from(Shape::Map(vec![("areas".to_owned(), value)]));
        let text = writer::document(&root);
        prop_assert_eq!(Yaml::parse(&text), Ok(root), "{}", text);
    }
}

#[test]
fn a_key_that_is_a_number_is_left_out_of_the_form() {
    let map =
        "areas: [{ id: a, tilesetId: cave, grid: [..], playerSpawn: { x: 0, y: 0 }, 0: nought }]";
    let workshop = Workshop::open(Files::built_in().with("assets/areas/a.yaml", map));
    let rows = workshop.form();
    assert!(rows.iter().any(|row| row.value.as_deref() == Some("a")));
    assert!(rows.iter().all(|row| row.label != "0"));
}

#[test]
fn numbers_and_flags_are_shown_and_written_back_as_typed() {
    let map = "areas: [{ id: a, name: 1.10, description: 0451, odd: True, tilesetId: cave, \
               grid: [...], playerSpawn: { x: 2.0, y: 0 } }]";
    let mut workshop = Workshop::open(Files::built_in().with(PATH, map));
    assert_eq!(workshop.spawn().tile, Tile::new(2, 0));
    let rows = workshop.form();
    assert!(rows.iter().any(|row| row.value.as_deref() == Some("0451")));
    set(&mut workshop, "name", "007");
    let (_, written) = &workshop.unsaved()[0];
    for typed in ["name: \"007\"", "description: 0451", "odd: True", "x: 2.0"] {
        assert!(written.contains(typed), "{written}");
    }
}
