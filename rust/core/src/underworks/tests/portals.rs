use super::*;
use crate::content::level::SpotKind;
use crate::event::Milestone;
use crate::movement::Body;
use crate::underworks::Portal;

fn entry_portal(game: &Game) -> Option<Portal> {
    game.underworks()
        .portal_at(game.underworks().area().unwrap().spawn.tile)
}

fn take_the_stair(game: &mut Game) {
    game.state_mut().body = Body::at(game.layout().find(SpotKind::Stair).unwrap());
    game.tick(Input::default());
    game.tick(Button::Use.input());
}

#[test]
fn the_exit_records_the_time_once_and_leads_to_the_next_entry() {
    let mut game = in_maze(1);
    hold(&mut game, Input::default(), 100);
    step_into_exit(&mut game);
    let finished = Event::Reached(Milestone::MazeDone(1));
    assert!(game.drain_events().contains(&finished));
    assert_eq!(
        (game.underworks().current_maze(), game.underworks().pose()),
        (Some(2), game.underworks().area().unwrap().spawn)
    );
    assert_eq!(game.underworks().record().unwrap().entered_at, 114);

    step_into_entry(&mut game);
    step_into_exit(&mut game);
    assert!(!game.drain_events().contains(&finished));
    assert_eq!(game.underworks().hub_entries()[0].ticks_taken, Some(114));
}

#[test]
fn the_back_portal_leads_to_the_last_exit_and_neither_fires_on_arrival() {
    let mut game = in_maze(1);
    step_into_exit(&mut game);
    tap(&mut game, &[Button::TurnLeft; 4]);
    assert_eq!(
        (game.underworks().current_maze(), entry_portal(&game)),
        (Some(2), Some(Portal::Back))
    );
    step_into_entry(&mut game);
    tap(&mut game, &[Button::TurnLeft; 4]);
    assert_eq!(
        (
            game.underworks().current_maze(),
            Some(game.underworks().pose())
        ),
        (Some(1), game.underworks().area().unwrap().exit)
    );
}

#[test]
fn without_the_maze_before_there_is_a_ladder_instead_of_a_back_portal() {
    assert_eq!(entry_portal(&in_maze(1)), Some(Portal::Ladder));
    let mut game = Game::new(CONTENT.clone(), "tests")
        .started_at("cave:gator_den")
        .unwrap();
    take_the_stair(&mut game);
    assert_eq!(
        (game.underworks().current_maze(), entry_portal(&game)),
        (Some(6), Some(Portal::Ladder))
    );
    step_into_entry(&mut game);
    assert_eq!(game.underworks().current_maze(), Some(6));
    tap(&mut game, &[Button::Use]);
    assert_eq!(game.caves().current(), CONTENT.cave("gator_den"));
}

#[test]
fn every_cave_has_a_stair_to_its_stratum() {
    for (cave, number) in CONTENT.caves.iter().zip([1, 6, 11, 16, 21, 26]) {
        let mut game = Game::new(CONTENT.clone(), "tests")
            .started_at(&format!("cave:{}", cave.id))
            .unwrap();
        take_the_stair(&mut game);
        assert_eq!(game.underworks().current_maze(), Some(number));
    }
}

#[test]
fn the_stair_leads_to_the_deepest_maze_reached_with_its_map_kept_and_its_items_gone() {
    let mut game = in_maze(2);
    step_into_exit(&mut game);
    fetch(&mut game, Find::MazeShard);
    let (map, left) = (
        game.underworks().explored().cloned(),
        game.underworks().pickups_left().count(),
    );
    game.apply(UnderworksCommand::ClimbOut.into()).unwrap();
    take_the_stair(&mut game);
    assert_eq!(
        (
            game.underworks().current_maze(),
            game.underworks().explored().cloned()
        ),
        (Some(3), map)
    );
    assert_eq!(
        (
            game.underworks().pickups_left().count(),
            game.underworks().area().unwrap().pickups.len()
        ),
        (left, left + 1)
    );
}

#[test]
fn the_player_can_return_to_the_entry_in_mid_step() {
    let mut game = in_maze(12);
    hold(&mut game, Button::Forward.input(), 18);
    game.apply(UnderworksCommand::ReturnToEntry.into()).unwrap();
    hold(&mut game, Input::default(), 30);
    assert_eq!(
        (game.underworks().current_maze(), game.underworks().pose()),
        (Some(12), game.underworks().area().unwrap().spawn)
    );
}

#[test]
fn a_portal_into_a_shut_stratum_is_flooded_and_names_the_pool() {
    let mut game = in_maze(5);
    step_into_exit(&mut game);
    assert_eq!(
        (game.underworks().current_maze(), game.underworks().panel()),
        (Some(5), Some(Panel::Flooded))
    );
    assert!(game.state().underworks.is_done(5));
    assert!(
        CONTENT
            .say(&game.underworks().flooded_portal_advice())
            .contains("Pond to 50%")
    );
    game.apply(UnderworksCommand::ClimbOut.into()).unwrap();
    assert_eq!(
        (game.caves().current(), game.underworks().panel()),
        (Some(0), None)
    );
}

#[test]
fn the_stone_turns_the_back_portal_into_the_hub() {
    let mut game = in_maze(7);
    assert_eq!(entry_portal(&game), Some(Portal::Back));
    fetch(&mut game, Find::WayfinderStone);
    assert!(happenings(&mut game).contains(&UnderworksEvent::HubUnlocked));
    step_into_entry(&mut game);
    assert_eq!(
        (game.underworks().current_maze(), game.underworks().panel()),
        (Some(7), Some(Panel::Hub))
    );
}

#[test]
fn the_hub_lists_every_maze_visited_and_leads_straight_to_one() {
    let mut game = in_maze(10);
    assert_eq!(
        game.apply(UnderworksCommand::Warp(3).into()),
        Err(Refusal::NotHere)
    );
    step_into_entry(&mut game);
    assert!(
        game.underworks()
            .hub_entries()
            .iter()
            .map(|line| line.number)
            .eq(1..=10)
    );
    assert_eq!(
        game.apply(UnderworksCommand::Warp(11).into()),
        Err(Refusal::NotHere)
    );
    game.apply(UnderworksCommand::Warp(3).into()).unwrap();
    assert_eq!(
        (game.underworks().current_maze(), game.underworks().panel()),
        (Some(3), None)
    );
}

#[test]
fn dismissing_the_hub_goes_nowhere_and_does_not_open_it_again() {
    let mut game = in_maze(10);
    step_into_entry(&mut game);
    game.apply(Command::Close).unwrap();
    hold(&mut game, Button::Use.input(), 60);
    hold(&mut game, Button::Forward.input(), 60);
    assert_eq!(
        (game.underworks().current_maze(), game.underworks().panel()),
        (Some(10), None)
    );
}
