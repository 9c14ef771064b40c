use super::*;
use crate::game::ScriptCommand;

/// In the Tea Room, talking to whoever stands north of a tile.
fn talk_from(game: &mut Game, x: i32, y: i32) {
    game.place_player(Pose::new(Tile::new(x, y), North));
    tap(game, &[Use]);
}

fn goals(game: &Game) -> Vec<bool> {
    game.underworks().quests()[0]
        .goals
        .iter()
        .map(|&(_, met)| met)
        .collect()
}

#[test]
fn the_lore_arc_reaches_into_the_caves_and_unlocks_the_hub_once() {
    let mut game = start(CONTENT.clone(), "area:tea_room");
    talk_from(&mut game, 9, 4);
    choose(&mut game, "I'm the Bailiff.");
    choose(&mut game, "I'll look into it.");
    assert_eq!(
        (goals(&game), game.underworks().choices().len()),
        (vec![false; 4], 1)
    );
    for (cave, lore) in [("muddy_hollow", "symbol"), ("gator_den", "dog_tag")] {
        game.state_mut()
            .caves
            .get_mut(cave)
            .unwrap()
            .lore_read
            .insert(lore.into());
    }
    assert_eq!(goals(&game), [true, true, false, false]);
    for maze in [2, 4] {
        game.state_mut()
            .underworks
            .mazes
            .entry(maze)
            .or_default()
            .taken = 0xFF;
    }
    let mut game = resumed(&game, |_| {}).unwrap();
    choose(&mut game, "Here is my report.");
    choose(&mut game, "Goodbye.");
    assert!(game.state().underworks.hub_unlocked && game.underworks().quests()[0].done);
    talk_from(&mut game, 9, 4);
    assert_eq!(
        (
            game.underworks().speech().unwrap().key.as_str(),
            game.state().underworks.shards
        ),
        ("talk.ullage.after", 1)
    );
}

#[test]
fn the_trader_sells_for_gold_in_hand_and_buys_at_half_price() {
    let mut game = start(CONTENT.clone(), "area:tea_room");
    talk_from(&mut game, 7, 5);
    let price = shipped().hero.supplies["sandwich"].price;
    game.state_mut().underworks.dwellers.hero.gold = 3 * price - 4;
    choose(&mut game, "Let's trade.");
    (0..2).for_each(|_| choose(&mut game, "Sandwich"));
    let refusal = try_to_choose(&mut game, "Sandwich").unwrap_err();
    game.report(refusal);
    assert_eq!(
        (
            game.underworks().hero().gold(),
            game.underworks().hero().pack().count("sandwich")
        ),
        (price - 4, 2)
    );
    assert!(logged(&game, "You need 4 more gold."));
    choose(&mut game, "I'd like to sell.");
    (0..2).for_each(|_| choose(&mut game, "Sandwich"));
    assert_eq!(
        (
            game.underworks().hero().gold(),
            game.underworks().choices().len()
        ),
        (2 * price - 4, 2)
    );
}

#[test]
fn a_talk_holds_the_walker_still_and_the_cursor_goes_round() {
    let mut game = start(CONTENT.clone(), "area:tea_room");
    talk_from(&mut game, 7, 5);
    tap(&mut game, &[Back, Forward, Forward, Use]);
    assert_eq!(
        (
            game.underworks().pose().tile,
            &game.underworks().rpg().scene
        ),
        (Tile::new(7, 5), &None)
    );
}

#[test]
fn a_map_can_give_a_character_a_line_a_stock_and_a_quest() {
    let npc = "interactiveObjects: [{ id: n, type: npc, x: 1, y: 0, \
               data: { dialogue: 'Psst.', shopInventory: [wax], questId: relief } }]";
    let mut game = in_hall("..", npc);
    game.state_mut().underworks.dwellers.hero.earn(99);
    tap(&mut game, &[Use]);
    assert_eq!(
        (
            game.content()
                .say(&game.underworks().speech().unwrap())
                .as_str(),
            game.underworks().quests().len()
        ),
        ("Psst.", 1)
    );
    choose(&mut game, "Let's trade.");
    choose(&mut game, "Tin of Wax");
    assert_eq!(game.underworks().hero().pack().count("wax"), 1);
}

#[test]
fn a_saved_talk_that_no_longer_fits_is_dropped() {
    let mut game = start(CONTENT.clone(), "area:tea_room");
    talk_from(&mut game, 7, 5);
    let edited =
        |pointer, value| resumed(&game, |saved| *saved.pointer_mut(pointer).unwrap() = value);
    for (pointer, value) in [
        ("/scene/talk/topic", json!("gossip")),
        ("/scene/talk/object", json!("pantry")),
    ] {
        assert_eq!(
            edited(pointer, value).unwrap().underworks().rpg().scene,
            None
        );
    }
    assert_eq!(edited("/cursor", json!(40)).unwrap().state(), game.state());
    let error = edited("/hero/effects", json!({"queasy": 0})).unwrap_err();
    assert!(
        error.starts_with("underworks.dwellers.hero.queasy: "),
        "{error}"
    );
}

#[test]
fn a_rhythm_of_presses_greets_nobody() {
    let mut game = in_hall(
        "...",
        "interactiveObjects: [{ id: ann, type: npc, x: 2, y: 0, data: { dialogue: Hi } }]",
    );
    for step in 0..300 {
        let forward = if step < 5 {
            Forward.input()
        } else {
            Input::default()
        };
        game.tick(forward.acting(step % 20 < 3));
        assert_eq!(game.underworks().rpg().scene, None);
    }
    assert!(logged(&game, "Let go of {use} for a moment, then press it"));
    tap(&mut game, &[Use]);
    assert!(game.underworks().speech().is_some());
}

#[test]
fn a_reply_that_lapses_does_not_leave_the_cursor_off_the_list() {
    let (files, path) = (Files::built_in(), "assets/underworks/people.json");
    let lapsing = r#""say": "what_place", "when": [{ "not": { "drained": ["puddle", 60] } }],"#;
    let people = (files.text(path).unwrap()).replace(r#""say": "what_place","#, lapsing);
    let content = Content::load(&files.with(path, people)).unwrap();
    let mut game = start(Arc::new(content), "area:tea_room");
    talk_from(&mut game, 9, 4);
    tap(&mut game, &[Forward]);
    assert_eq!(game.underworks().rpg().cursor, 2);
    game.apply(ScriptCommand::DrainPool(0, game.pools().remaining(0)).into())
        .unwrap();
    wait(&mut game, 1);
    assert_eq!(
        resumed(&game, |_| {}).unwrap().underworks().choices().len(),
        2
    );
}

#[test]
fn three_levers_carry_the_chairmans_motion() {
    let mut game = start(CONTENT.clone(), "area:boardroom@5,10,west");
    tap(&mut game, &[Use]);
    choose(&mut game, "Turn the tap off?");
    choose(&mut game, "I'll look into it.");
    choose(&mut game, "Goodbye.");
    for (x, y, facing, gate) in [(8, 7, East, 3), (1, 5, West, 9), (11, 5, East, 6)] {
        let gate = Tile::new(gate, if gate == 6 { 3 } else { 5 });
        assert!(game.underworks().is_obstructed(gate) && !goals(&game)[0]);
        game.below(|it| it.clear_zone("objection".into()));
        game.place_player(Pose::new(Tile::new(x, y), facing));
        tap(&mut game, &[Use]);
        assert!(!game.underworks().is_obstructed(gate));
    }
    assert!(goals(&game)[0]);
}
