use super::*;
use crate::underworks::Button::TurnRight;
use crate::underworks::cistern::proof::prove;
use crate::underworks::cistern::{DRAIN_TICKS, FILL_TICKS, Tank};

/// One crate to push into one gap, and a drain that is under water while the crate floats.
const MAP: &str = "
areas:
  - id: test_tank
    tilesetId: cave
    grid: ['.=___', '.##_#', '..._..=_', 'S']
    playerSpawn: { x: 0, y: 0, direction: east }
    interactiveObjects:
      - { id: up, type: stairs, x: 0, y: 3, data: { destinationLevel: 'maze:4' } }
      - { id: near, type: wheel, x: 0, y: 0, data: { direction: north } }
      - { id: far, type: wheel, x: 5, y: 2, data: { direction: north } }
      - { id: box, type: crate, x: 3, y: 1 }
      - { id: drain, type: drain, x: 7, y: 2, data: { direction: east } }
";

fn content_with(edits: &[(&str, &str)], more: &str) -> Arc<Content> {
    let map = edits.iter().fold(MAP.to_owned(), |map, (from, to)| {
        assert!(map.contains(from), "{from}");
        map.replace(from, to)
    });
    let files = Files::built_in().with("assets/areas/test_tank.yaml", map + more);
    Arc::new(Content::load(&files).unwrap())
}

/// The fewest turns of a wheel, or what is wrong.
fn proof(edits: &[(&str, &str)], more: &str) -> Result<Option<u32>, String> {
    let content = content_with(edits, more);
    let area = content.underworks.almanac.areas.get("test_tank").unwrap();
    let proved = prove(Tank::of(area).unwrap());
    proved.map(|it| it.turns).map_err(|(_, cause)| cause)
}

/// Turns the wheel on this tile, which leaves the player facing north.
fn turn_wheel(game: &mut Game) {
    tap(game, &[Use]);
    wait(game, 2 * FILL_TICKS);
}

fn crate_at(game: &Game) -> Tile {
    game.underworks().tank().unwrap().crates().next().unwrap()
}

/// On the floor of the basin, facing the crate from the north.
fn behind_the_crate(content: Arc<Content>) -> Game {
    let mut game = start(content, "area:test_tank");
    turn_wheel(&mut game);
    tap(
        &mut game,
        &[TurnRight, Forward, Forward, Forward, TurnRight],
    );
    game
}

#[test]
fn high_water_drowns_the_steps_and_low_water_bares_them() {
    let mut game = start(content_with(&[], ""), "area:test_tank");
    tap(&mut game, &[Forward]);
    assert_eq!(game.underworks().pose().tile, Tile::new(0, 0));
    let game = behind_the_crate(game.content().clone());
    assert_eq!(game.underworks().pose().tile, Tile::new(3, 0));
}

#[test]
fn a_crate_is_pushed_and_pulled_and_a_save_keeps_it() {
    let mut game = behind_the_crate(content_with(&[], ""));
    tap(&mut game, &[Forward]);
    assert_eq!(crate_at(&game), Tile::new(3, 2));
    tap(&mut game, &[Forward]);
    assert_eq!(crate_at(&game), Tile::new(3, 2));
    assert_eq!(resumed(&game, |_| {}).unwrap().state(), game.state());
    tap(&mut game, &[Use]);
    assert_eq!(crate_at(&game), Tile::new(3, 1));
    assert_eq!(game.underworks().pose().tile, Tile::new(3, 0));
}

#[test]
fn a_floating_crate_is_a_bridge_to_the_drain_which_takes_a_tenth_of_a_pool_once() {
    let mut game = behind_the_crate(content_with(&[], ""));
    tap(&mut game, &[Forward, Back, TurnRight]);
    tap(&mut game, &[Forward; 3]);
    turn_wheel(&mut game);
    tap(&mut game, &[Back, Back, TurnRight]);
    tap(&mut game, &[Forward; 5]);
    turn_wheel(&mut game);
    tap(&mut game, &[TurnRight, Forward, Forward]);
    let pool = game.pools().first_wet().unwrap();
    let before = game.pools().drained_percent(pool);
    for _ in 0..2 {
        tap(&mut game, &[Use]);
        wait(&mut game, 2 * DRAIN_TICKS);
        assert_eq!(game.pools().drained_percent(pool), before + 10);
    }
}

#[test]
fn a_current_carries_a_crate_off_once_it_floats() {
    let content = content_with(&[("'..._..=_', 'S'", "'...v..=_', 'S##_'")], "");
    let mut game = behind_the_crate(content);
    tap(&mut game, &[Forward, Back, TurnRight]);
    tap(&mut game, &[Forward; 3]);
    assert_eq!(crate_at(&game), Tile::new(3, 2));
    turn_wheel(&mut game);
    assert_eq!(crate_at(&game), Tile::new(3, 3));
}

#[test]
fn the_proof_counts_turns_and_names_what_is_too_easy_unsolvable_or_a_trap() {
    assert_eq!(proof(&[], ""), Ok(Some(3)));
    let one_way = "      - { id: gate, type: gate, x: 4, y: 2, data: { direction: east } }";
    for (edits, more, cause) in [
        (&[("x: 7, y: 2", "x: 4, y: 0")][..], "", "takes are 1, and"),
        (
            &[("x: 3, y: 1", "x: 2, y: 0")],
            "",
            "drain cannot be reached",
        ),
        (&[], one_way, "can no longer reach any stairs"),
    ] {
        let flaw = proof(edits, more).unwrap_err();
        assert!(flaw.contains(cause), "{flaw}");
    }
}

#[test]
fn a_saved_crate_that_no_longer_fits_begins_the_cistern_again() {
    let game = behind_the_crate(content_with(&[], ""));
    let in_a_wall = |saved: &mut Value| {
        saved["visit"]["works"]["crates"][0] = json!(Tile::new(1, 1));
    };
    let game = resumed(&game, in_a_wall).unwrap();
    assert_eq!(crate_at(&game), Tile::new(3, 1));
    assert_eq!(game.underworks().pose().tile, Tile::new(0, 0));
}

#[test]
fn climbing_out_of_a_cistern_leaves_nothing_of_it_for_a_save_to_lose() {
    let mut game = behind_the_crate(content_with(&[], ""));
    game.apply(crate::underworks::UnderworksCommand::ClimbOut.into())
        .unwrap();
    assert!(game.underworks().area().is_none());
    assert_eq!(resumed(&game, |_| {}).unwrap().state(), game.state());
}
