use super::*;
use crate::content::underworks::area::AreaId;
use crate::game::State;
use crate::place::Place;
use crate::underworks::state::MazeRecord;

fn reloaded(game: &Game) -> Game {
    let text = serde_json::to_string(game.state()).unwrap();
    Game::resume(
        CONTENT.clone(),
        crate::parse::json(text.as_bytes()).unwrap(),
    )
    .unwrap()
}

#[test]
fn a_game_saved_in_mid_step_goes_on_exactly_as_it_would_have() {
    let mut game = in_maze(18).played_as(crate::content::Character::Mags);
    fetch(&mut game, Find::AncientKey);
    game.apply(UnderworksCommand::ReturnToEntry.into()).unwrap();
    hold(&mut game, Button::Forward.input(), 7);
    let mut twin = reloaded(&game);
    assert_eq!(twin.state(), game.state());
    assert!(twin.state().underworks.stock(MazeTool::BasicTorch) < 3600);
    assert_eq!(solve(&mut twin), solve(&mut game));
    assert_eq!(twin.state(), game.state());
}

#[test]
fn only_the_latest_25_endless_mazes_are_kept_and_no_sluice_or_item_comes_twice() {
    let mut game = in_maze(26);
    for _ in 26..56 {
        use_sluice(&mut game);
        step_into_exit(&mut game);
    }
    assert!(
        game.state()
            .underworks
            .mazes
            .range(26..)
            .map(|(&number, _)| number)
            .eq(32..=56)
    );
    assert_eq!(game.underworks().open_sluices().count(), 30);
    game.go_to(AreaId::Maze(31)).unwrap();
    assert_eq!(
        (
            game.underworks().open_sluices().count(),
            game.underworks().pickups_left().count()
        ),
        (30, 0)
    );
    assert_eq!(reloaded(&game).state(), game.state());
}

#[test]
fn a_player_who_holds_the_most_of_everything_can_pick_up_more_and_save() {
    use crate::underworks::state::MOST_HELD;
    let mut game = in_maze(1);
    let held = &mut game.state_mut().underworks;
    (held.shards, held.keys) = (MOST_HELD, MOST_HELD);
    held.tools.insert(MazeTool::SkeletonKey, MOST_HELD);
    let before = game.state().clone();
    for find in [
        Find::MazeShard,
        Find::AncientKey,
        Find::Tool(MazeTool::SkeletonKey),
    ] {
        game.receive(find);
    }
    assert_eq!(*reloaded(&game).state(), before);
}

#[test]
fn an_impossible_value_is_refused_by_name() {
    type Damage = fn(&mut State);
    let cases: [(&str, Damage); 6] = [
        ("place", |state| {
            state.place = Place::Underworks(AreaId::Maze(1_000_000))
        }),
        ("place", |state| {
            state.place = Place::Underworks(AreaId::Maze(9))
        }),
        ("underworks.mazes", |state| {
            drop(state.underworks.mazes.insert(0, MazeRecord::default()))
        }),
        ("underworks.walker", |state| {
            state.underworks.walker.pose.tile.x = i32::MAX
        }),
        ("underworks.shards", |state| {
            state.underworks.shards = u32::MAX
        }),
        ("underworks.equipped", |state| {
            state.underworks.equipped = Some(MazeTool::Compass)
        }),
    ];
    for (field, damage) in cases {
        let mut state = in_maze(3).state().clone();
        damage(&mut state);
        assert_eq!(
            Game::resume(CONTENT.clone(), state).unwrap_err().field,
            field
        );
    }
}

#[test]
fn a_wrong_number_in_the_rules_names_its_file_and_field() {
    let path = "assets/underworks/rules.json";
    let text = Files::built_in().text(path).unwrap();
    for (good, bad, field) in [
        (
            "\"step_ticks\": 12",
            "\"step_ticks\": 0",
            "walking.step_ticks",
        ),
        (
            "\"plates\": [2, 3]",
            "\"plates\": [2, 9]",
            "strata[4].plates",
        ),
        ("\"gator_den\"", "\"gator_pen\"", "strata[1].cave"),
        ("[\"rill\"]", "[]", "strata[0].twists"),
    ] {
        let error =
            Content::load(&Files::built_in().with(path, text.replace(good, bad))).unwrap_err();
        assert_eq!(
            (error.file.as_str(), error.error.field.as_str()),
            (path, field)
        );
    }
}

#[test]
fn a_version_1_save_and_code_open_with_the_hub_locked_and_nothing_picked_up() {
    let save = include_bytes!("../../../../../tests/saves/v1/cave-gator_den.json");
    let code = include_str!("../../../../../tests/saves/v1/cave-gator_den.code");
    for game in [
        crate::save::from_bytes(&CONTENT, save),
        crate::save::code::decode(&CONTENT, code),
    ] {
        let progress = game.unwrap().state().underworks.clone();
        assert!(!progress.hub_unlocked && progress.mazes.is_empty() && progress.tools.is_empty());
    }
}
