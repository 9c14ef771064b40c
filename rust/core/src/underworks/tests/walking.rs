use super::*;
use crate::event::Obstacle;
use Button::*;

const HALL: &str = "..... ..... ..@.. ..... .....";

fn x(game: &Game) -> i32 {
    game.underworks().pose().tile.x
}

#[test]
fn each_key_moves_relative_to_the_facing() {
    for (action, tile, facing) in [
        (Forward, (3, 2), East),
        (Back, (1, 2), East),
        (StrafeLeft, (2, 1), East),
        (StrafeRight, (2, 3), East),
        (TurnLeft, (2, 2), North),
        (TurnRight, (2, 2), South),
    ] {
        let mut game = in_sketch(HALL);
        tap(&mut game, &[action]);
        assert_eq!(
            game.underworks().pose(),
            Pose::new(Tile::new(tile.0, tile.1), facing)
        );
    }
}

#[test]
fn a_step_takes_a_fifth_of_a_second_and_a_turn_a_tenth() {
    for (action, ticks) in [(Forward, 12), (TurnLeft, 6)] {
        let mut game = in_sketch(HALL);
        let start = game.underworks().pose();
        game.tick(action.input());
        hold(&mut game, Input::default(), ticks - 1);
        assert_eq!(game.underworks().pose(), start);
        game.tick(Input::default());
        assert_ne!(game.underworks().pose(), start);
    }
}

#[test]
fn a_step_is_never_interrupted_and_only_one_press_is_queued() {
    let mut game = in_sketch(HALL);
    for action in [Forward, TurnRight, Back, TurnLeft] {
        game.tick(action.input());
    }
    hold(&mut game, Input::default(), 60);
    assert_eq!(game.underworks().pose(), Pose::new(Tile::new(3, 2), South));
}

#[test]
fn a_held_key_repeats_without_a_gap_but_a_slow_tap_turns_once() {
    let mut game = in_sketch("@......");
    hold(&mut game, Forward.input(), 37);
    assert_eq!(x(&game), 3);

    let mut game = in_sketch(HALL);
    hold(&mut game, TurnRight.input(), 12);
    assert_eq!(
        (
            game.underworks().pose().facing,
            game.state().underworks.walker.motion
        ),
        (South, None)
    );
    hold(&mut game, TurnRight.input(), 9);
    assert_eq!(game.underworks().pose().facing, West);
}

#[test]
fn leaning_on_a_wall_bumps_once() {
    let mut game = in_sketch("@#");
    hold(&mut game, Forward.input(), 60);
    assert_eq!(
        happenings(&mut game),
        [UnderworksEvent::Bumped(Obstacle::Wall)]
    );
    assert_eq!(last_line(&game).1, "You can't move that way.");
}

#[test]
fn the_log_keeps_one_line_of_movement_and_colours_the_rest() {
    let mut game = in_sketch("@..s");
    let before = game.underworks().log().lines.len();
    tap(&mut game, &[Forward, Forward]);
    assert_eq!(last_line(&game), (Tone::Movement, "You move east.".into()));
    tap(&mut game, &[Forward]);
    assert_eq!(
        last_line(&game),
        (Tone::Success, "You found: Maze Shard.".into())
    );
    assert_eq!(game.underworks().log().lines.len(), before + 1);
    tap(&mut game, &[Use]);
    assert_eq!(last_line(&game).1, "Nothing to interact with.");
}

#[test]
fn the_map_shows_three_tiles_ahead_and_keeps_what_was_seen() {
    let mut game = in_sketch("@.........");
    let mapped = |game: &Game| {
        (0..10)
            .filter(|&x| game.underworks().is_explored(Tile::new(x, 0)))
            .count()
    };
    assert_eq!(mapped(&game), 4);
    tap(&mut game, &[Forward; 5]);
    assert_eq!(mapped(&game), 9);
    assert!(
        !game
            .underworks()
            .tiles_in_sight()
            .contains(&Tile::new(0, 0))
    );
}

#[test]
fn a_one_way_door_lets_the_player_through_but_not_back() {
    let mut game = in_sketch("@>.");
    tap(&mut game, &[Forward, Back]);
    assert_eq!(x(&game), 2);
    assert_eq!(last_line(&game).0, Tone::Danger);
}

#[test]
fn a_plate_raises_its_gate() {
    let mut game = in_sketch("@._.G.");
    game.place_player(Pose::new(Tile::new(3, 0), East));
    tap(&mut game, &[Forward]);
    assert_eq!(x(&game), 3);
    tap(&mut game, &[Back, Forward, Forward]);
    assert_eq!(x(&game), 5);
    assert!(happenings(&mut game).contains(&UnderworksEvent::PlatePressed));
}

#[test]
fn a_current_carries_the_player_to_its_end_and_cannot_be_walked_against() {
    let mut game = in_sketch("@CCC..");
    tap(&mut game, &[Forward]);
    assert_eq!(x(&game), 4);
    tap(&mut game, &[Back]);
    assert_eq!(x(&game), 4);
}

#[test]
fn high_tide_washes_the_player_back_and_low_tide_lets_them_cross() {
    let mut game = in_sketch("@.TTT.");
    tap(&mut game, &[Forward; 3]);
    assert_eq!((x(&game), game.underworks().tide()), (3, Tide::Low));
    hold(&mut game, Input::default(), 180);
    tap(&mut game, &[Forward]);
    assert_eq!((x(&game), game.underworks().tide()), (1, Tide::High));
    hold(&mut game, Forward.input(), 180);
    assert_eq!(x(&game), 5);
}

#[test]
fn a_whirlpool_leads_to_its_twin_and_back() {
    use crate::content::underworks::area::Waterway::Whirlpool;
    let mut game = in_maze(21);
    let pools = game.underworks().area().unwrap().squares.iter();
    let pair = pools.filter_map(|(tile, square)| {
        if let Some(Whirlpool(twin)) = square.water {
            Some((tile, twin))
        } else {
            None
        }
    });
    let (first, twin) = pair.last().unwrap();
    step_into(&mut game, first);
    hold(&mut game, Input::default(), 30);
    assert_eq!(game.underworks().pose().tile, twin);
    step_into(&mut game, twin);
    assert_eq!(game.underworks().pose().tile, first);
}

#[test]
fn opening_the_sluice_drains_a_flooded_passage() {
    let mut game = in_sketch("#### @VF.");
    tap(&mut game, &[Forward, Forward]);
    assert_eq!(
        CONTENT.say(&game.underworks().target().unwrap().about),
        "Flooded Passage"
    );
    tap(&mut game, &[TurnLeft, Use, TurnRight, Forward, Forward]);
    assert_eq!(x(&game), 3);
}
