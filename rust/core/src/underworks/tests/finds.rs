use super::*;
use crate::event::Milestone;
use crate::place::Screen;
use crate::units::Water;
use Button::*;
use MazeTool::*;

fn farthest_seen(game: &Game) -> i32 {
    game.underworks()
        .tiles_in_sight()
        .iter()
        .map(|tile| tile.x - game.underworks().pose().tile.x)
        .max()
        .unwrap()
}

#[test]
fn the_torch_adds_two_tiles_of_sight_for_exactly_a_minute() {
    let mut game = in_sketch("@t.........");
    assert_eq!(farthest_seen(&game), 3);
    tap(&mut game, &[Forward]);
    assert!(happenings(&mut game).contains(&UnderworksEvent::ToolUnlocked(BasicTorch)));
    hold(&mut game, Input::default(), 3599);
    assert_eq!(farthest_seen(&game), 5);
    game.tick(Input::default());
    assert_eq!(farthest_seen(&game), 3);
    assert_eq!(
        happenings(&mut game),
        [UnderworksEvent::ToolExpired(BasicTorch)]
    );
    assert_eq!(game.apply(Command::NextTool), Err(Refusal::NoCharge));
}

#[test]
fn a_tool_runs_down_only_in_the_slot_and_recharges_at_a_portal() {
    let mut game = in_maze(16);
    hold(&mut game, Input::default(), 99);
    game.apply(Command::NextTool).unwrap();
    hold(&mut game, Input::default(), 50);
    game.apply(Command::NextTool).unwrap();
    hold(&mut game, Input::default(), 50);
    let charges =
        |game: &Game| [BasicTorch, RunningBoots].map(|tool| game.state().underworks.stock(tool));
    assert_eq!(
        (charges(&game), game.state().underworks.equipped),
        ([3500, 1750], None)
    );
    step_into_exit(&mut game);
    assert_eq!(charges(&game), [3600, 1800]);
}

#[test]
fn a_portal_relights_a_torch_that_has_burnt_out() {
    let mut game = in_maze(2);
    hold(&mut game, Input::default(), 3600);
    assert_eq!(game.state().underworks.equipped, None);
    step_into_exit(&mut game);
    assert_eq!(game.state().underworks.equipped, Some(BasicTorch));
}

#[test]
fn the_boots_make_steps_three_tenths_faster() {
    let mut game = in_sketch("@..............");
    game.receive(Find::Tool(RunningBoots));
    hold(&mut game, Forward.input(), 121);
    assert_eq!(game.underworks().pose().tile.x, 13);
}

#[test]
fn the_compass_points_at_the_exit_from_every_facing_and_takes_no_slot() {
    let mut game = in_sketch("@.E .#.");
    assert_eq!(game.underworks().compass_bearing(), None);
    game.receive(Find::Tool(Compass));
    for bearing in [(0, 2), (-2, 0), (0, -2), (2, 0)] {
        assert_eq!(game.underworks().compass_bearing(), Some(bearing));
        tap(&mut game, &[TurnRight]);
    }
    assert_eq!(game.state().underworks.equipped, None);
}

#[test]
fn a_map_fragment_reveals_a_fifth_of_the_maze_once() {
    let mut game = in_maze(11);
    let before = game.underworks().explored().unwrap().count();
    game.apply(UnderworksCommand::UseTool(MapFragment).into())
        .unwrap();
    assert_eq!(
        game.underworks().explored().unwrap().count() - before,
        58,
        "of 17 by 17 tiles"
    );
    assert_eq!(
        game.apply(UnderworksCommand::UseTool(MapFragment).into()),
        Err(Refusal::NotHere)
    );
}

#[test]
fn a_locked_door_takes_an_ancient_key_before_the_skeleton_key() {
    for (keys, left) in [(1, (0, 1)), (0, (0, 0))] {
        let mut game = in_sketch("@L.");
        tap(&mut game, &[Forward, Use, Forward]);
        assert_eq!(game.underworks().pose().tile.x, 0);
        game.state_mut().underworks.keys = keys;
        game.receive(Find::Tool(SkeletonKey));
        tap(&mut game, &[Use, Forward]);
        let progress = &game.state().underworks;
        assert_eq!(
            (
                game.underworks().pose().tile.x,
                (progress.keys, progress.stock(SkeletonKey))
            ),
            (2, left)
        );
    }
}

#[test]
fn an_item_in_reach_can_be_taken_with_the_use_key_and_only_once() {
    let mut game = in_sketch("@s");
    tap(&mut game, &[Use, Use, Forward]);
    assert_eq!(game.state().underworks.shards, 1);
}

#[test]
fn a_lore_page_opens_when_found_and_can_be_read_again() {
    let mut game = in_maze(2);
    assert_eq!(
        game.apply(UnderworksCommand::ReadPage(2).into()),
        Err(Refusal::NotHere)
    );
    fetch(&mut game, Find::LorePage);
    assert_eq!(game.underworks().panel(), Some(Panel::Page(2)));
    game.apply(Command::Close).unwrap();
    assert_eq!(game.apply(UnderworksCommand::ReadPage(2).into()), Ok(()));
    let log = game
        .journal()
        .into_iter()
        .find(|section| section.entries == ["page.2"]);
    assert_eq!(log.map(|section| section.total), Some(10));
}

#[test]
fn every_page_piece_and_ware_has_its_words() {
    let rules = &CONTENT.underworks.rules;
    let pages = rules
        .mazes_with(Find::LorePage)
        .map(|maze| format!("page.{maze}.text"));
    let pieces = rules
        .mazes_with(Find::ArtifactPiece)
        .map(|maze| format!("piece.{maze}"));
    let wares = ShardWare::ALL.map(|ware| format!("shard_ware.{}.text", ware.id()));
    for key in pages.chain(pieces).chain(wares) {
        assert!(CONTENT.english.contains_key(&key), "{key}");
    }
}

#[test]
fn a_sluice_drains_the_first_wet_pool_and_pays_like_scooping() {
    let mut state = in_maze(6).state().clone();
    state.levels.retain(|ware, _| !ware.ends_with("_pump"));
    let mut game = Game::resume(CONTENT.clone(), state).unwrap();
    use_sluice(&mut game);
    let (water, money) = (game.pools().remaining(1), game.state().money);
    hold(&mut game, Input::default(), 600);
    let drained = water - game.pools().remaining(1);
    assert_eq!(drained, Water(game.underworks().sluice_flow().0 * 10));
    let due = drained.gallons() * CONTENT.pools[1].pay.dollars();
    assert!(due > 0.0 && ((game.state().money - money).dollars() - due).abs() <= 0.01);
}

#[test]
fn shards_widen_the_sluices_at_an_open_one() {
    let mut game = in_maze(6);
    let buy = UnderworksCommand::Buy(ShardWare::WideSluices);
    game.state_mut().underworks.shards = 4;
    use_sluice(&mut game);
    assert_eq!(game.apply(buy.into()), Err(Refusal::NotHere));
    let flow = game.underworks().sluice_flow();
    use_sluice(&mut game);
    assert_eq!(
        [game.apply(buy.into()), game.apply(buy.into())],
        [Ok(()), Err(Refusal::ShortOfShards(4))]
    );
    assert_eq!(
        (
            game.underworks().sluice_flow().0,
            game.state().underworks.shards
        ),
        (flow.0 * 125 / 100, 1)
    );
}

#[test]
fn the_fuller_ending_needs_the_ending_and_all_five_pieces() {
    let mut game = in_maze(25);
    game.state_mut().ended = true;
    for number in [5, 10, 15, 20, 25] {
        game.tick(Input::default());
        assert!(!Milestone::FullerEnding.is_reached(&game));
        game.go_to(crate::content::underworks::area::AreaId::Maze(number))
            .unwrap();
        fetch(&mut game, Find::ArtifactPiece);
        game.apply(UnderworksCommand::ClimbOut.into()).unwrap();
    }
    let mut unfinished = game.clone();
    unfinished.state_mut().ended = false;
    unfinished.tick(Input::default());
    game.tick(Input::default());
    assert_eq!(
        [&unfinished.state().screen, &game.state().screen],
        [&None, &Some(Screen::FullerEnding)]
    );
}

#[test]
fn a_lock_says_which_key_it_will_spend() {
    let mut game = in_sketch("@L.");
    let said = |game: &Game| CONTENT.say(&game.underworks().target().unwrap().detail());
    assert_eq!(said(&game), "Takes an Ancient Key. Open sluices sell them.");
    game.receive(Find::Tool(MazeTool::SkeletonKey));
    assert_eq!(said(&game), "Locked. Spends your Skeleton Key");
    game.receive(Find::AncientKey);
    assert_eq!(said(&game), "Locked. Spends your Ancient Key");
}

#[test]
fn a_maze_is_not_called_empty_while_its_stairs_are_untried() {
    let mut game = in_maze(2);
    let said = |game: &Game| CONTENT.say(&game.underworks().what_else_is_in(2));
    assert_eq!(said(&game), "To find: The Tea Room");
    game = game.started_at("area:tea_room").unwrap();
    assert_eq!(said(&game), "To find: a chest");
    game.use_up(&crate::content::underworks::area::AreaId::Maze(2));
    assert_eq!(said(&game), "Nothing left to find here.");
}

#[test]
fn a_rhythm_of_presses_opens_the_sluice_and_buys_nothing() {
    let mut game = in_sketch("V@");
    game.place_player(game.underworks().area().unwrap().sluice.unwrap());
    (0..300).for_each(|tick| game.tick(Input::default().acting(tick % 25 == 1)));
    assert_eq!(
        (
            game.underworks().mechanisms().sluice_open,
            game.underworks().panel()
        ),
        (true, None)
    );
}
