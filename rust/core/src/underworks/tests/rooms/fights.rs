use super::*;
use crate::content::underworks::hero::StatusEffect;

pub(super) fn with_zone(zone: &str) -> Game {
    in_hall(
        "......",
        &format!("encounterZones: [{{ id: z, y: 0, encounterId: toad_hole, {zone} }}]"),
    )
}

pub(super) fn win(game: &mut Game) {
    let mut visitor = InteractBot::default();
    while let Some(active) = game.underworks().fight() {
        assert!(active.fight.round < 100, "{}", active.fight.encounter);
        game.tick(visitor.play(game));
    }
    assert!(logged(game, "The way is clear."));
}

pub(super) fn flee(game: &mut Game) {
    wait(game, FADE_TICKS);
    choose(game, "Flee");
    while game.underworks().fight().is_some() {
        wait(game, 1);
    }
}

#[test]
fn a_fight_fades_in_and_returns_to_the_same_spot_with_its_rewards_and_stays_won() {
    let mut game = with_zone("x: 2");
    let gold = game.underworks().hero().gold();
    tap(&mut game, &[Forward]);
    game.tick(Forward.input());
    wait(&mut game, 29);
    assert_eq!(game.underworks().fight().unwrap().fight.round, 0);
    wait(&mut game, 1);
    assert_eq!(game.underworks().fight().unwrap().fight.turn, Turn::Hero(2));
    let began = game.state().ticks;
    game.below(|it| it.fight_mut().unwrap().fight.cash_box = None);
    win(&mut game);
    assert!(game.state().ticks - began < 60 * 60);
    assert_eq!(game.underworks().pose(), Pose::new(Tile::new(1, 0), East));
    assert_eq!(
        (
            game.underworks().hero().xp,
            game.underworks().hero().gold() - gold,
            game.underworks().hero().pack().count("sandwich")
        ),
        (7, 7, 1)
    );
    game.apply(UnderworksCommand::ReturnToEntry.into()).unwrap();
    let mut game = resumed(&game, |_| {}).unwrap();
    tap(&mut game, &[Forward; 3]);
    assert_eq!(
        (game.underworks().pose().tile.x, game.underworks().fight()),
        (3, None)
    );
}

#[test]
fn quitting_at_any_tick_of_a_fight_changes_nothing() {
    let mut steady = with_zone("x: 1");
    tap(&mut steady, &[Use]);
    let (mut quitter, mut visitor) = (steady.clone(), InteractBot::default());
    while steady.underworks().fight().is_some() {
        let input = visitor.play(&steady);
        steady.tick(input);
        quitter.tick(input);
        quitter = resumed(&quitter, |_| {}).unwrap();
    }
    assert_eq!(
        (quitter.state(), quitter.underworks().hero().xp),
        (steady.state(), 7)
    );
}

#[test]
fn defeat_returns_to_the_entry_rested_and_costs_nothing() {
    let mut game = with_zone("x: 3");
    game.state_mut().underworks.dwellers.hero.pack.add("wax", 2);
    let before = game.underworks().hero().clone();
    tap(&mut game, &[Forward; 3]);
    while game.underworks().fight().is_some() {
        tap(&mut game, &[Use]);
    }
    assert_eq!(
        (
            game.underworks().pose().tile.x,
            game.underworks().enemies().count()
        ),
        (0, 1)
    );
    assert_eq!(
        game.underworks().hero(),
        &Hero {
            strides: 2,
            ..before
        }
    );
}

#[test]
fn fleeing_gives_nothing_and_the_enemy_stays() {
    let mut game = with_zone("x: 1");
    tap(&mut game, &[Forward]);
    flee(&mut game);
    assert_eq!(
        (
            game.underworks().pose().tile.x,
            game.underworks().hero().xp,
            game.underworks().enemies().count()
        ),
        (0, 0, 1)
    );
    tap(&mut game, &[Forward]);
    game.apply(UnderworksCommand::ClimbOut.into()).unwrap();
    assert_eq!(
        resumed(&game, |_| {}).unwrap().underworks().rpg().scene,
        None
    );
}

#[test]
fn a_zone_that_is_not_one_time_is_back_on_the_next_visit() {
    let mut game = with_zone("x: 1, oneTime: false");
    tap(&mut game, &[Use]);
    win(&mut game);
    assert_eq!(game.underworks().enemies().count(), 0);
    game.apply(UnderworksCommand::ReturnToEntry.into()).unwrap();
    assert_eq!(game.underworks().enemies().count(), 1);
}

#[test]
fn an_ambush_is_unseen_and_costs_a_step() {
    let mut game = with_zone("x: 1, triggerType: ambush");
    assert_eq!(game.underworks().enemies().count(), 0);
    tap(&mut game, &[Forward]);
    wait(&mut game, FADE_TICKS);
    assert!(game.underworks().hero().is(StatusEffect::Mired));
    assert_eq!(
        (
            game.underworks().pose().tile.x,
            game.underworks().fight().unwrap().fight.turn
        ),
        (1, Turn::Hero(1))
    );
}

#[test]
fn a_chance_tile_springs_about_as_often_as_it_says() {
    let mut game = with_zone("x: 1, triggerType: random, triggerChance: 25%");
    let mut fights = 0;
    for _ in 0..400 {
        tap(&mut game, &[Forward]);
        fights += u32::from(game.underworks().fight().is_some());
        game.apply(UnderworksCommand::ReturnToEntry.into()).unwrap();
    }
    assert!((75..=125).contains(&fights), "{fights} in 400");
}

#[test]
fn the_artifact_piece_is_out_of_reach_until_its_guardian_is_beaten() {
    let mut game = start(CONTENT.clone(), "maze:5");
    let post = game
        .underworks()
        .enemies()
        .find(|lurker| lurker.kind == "blockage")
        .unwrap()
        .tile;
    let out = game.underworks().area().unwrap().facing_out(post);
    game.place_player(Pose::new(out.ahead(), out.facing.opposite()));
    let pieces = |game: &Game| {
        game.state()
            .underworks
            .pieces(game.underworks().rules())
            .len()
    };
    tap(&mut game, &[Use]);
    assert_eq!(pieces(&game), 0);
    win(&mut game);
    choose(&mut game, "Mop");
    tap(&mut game, &[Forward]);
    assert_eq!(pieces(&game), 1);
}

#[test]
fn a_save_with_an_impossible_fight_is_refused() {
    let mut game = with_zone("x: 1");
    tap(&mut game, &[Use]);
    for (pointer, value) in [
        ("/hero", json!([7, 0])),
        ("/turn", json!({"hero": 9})),
        ("/foes/0/hp", json!(0)),
        ("/foes/0/aim", json!([i32::MAX, 0])),
        ("/foes/1/id", json!(0)),
    ] {
        let edit = |saved: &mut Value| {
            *saved["scene"]["fight"]["fight"]
                .pointer_mut(pointer)
                .unwrap() = value
        };
        let error = resumed(&game, edit).unwrap_err();
        assert!(
            error.starts_with("underworks.dwellers.scene.fight.fight."),
            "{error}"
        );
    }
}

#[test]
fn a_saved_fight_that_no_longer_fits_is_dropped_and_its_enemy_waits() {
    let mut game = with_zone("x: 1");
    tap(&mut game, &[Use]);
    for (pointer, value) in [
        ("/encounter", json!("dragon")),
        ("/rank", json!(6)),
        ("/arena", json!(99)),
        ("/foes/0/kind", json!("dragon")),
        ("/foes/0/hp", json!(999)),
        ("/foes/0/attack", json!(2)),
    ] {
        let edit = |saved: &mut Value| {
            *saved["scene"]["fight"]["fight"]
                .pointer_mut(pointer)
                .unwrap() = value
        };
        let game = resumed(&game, edit).unwrap();
        assert_eq!(
            (
                game.underworks().fight(),
                game.underworks().enemies().count()
            ),
            (None, 1)
        );
    }
}

#[test]
fn leaving_a_fight_by_a_menu_costs_what_fleeing_does() {
    let mut game = with_zone("x: 1");
    tap(&mut game, &[Use]);
    let is_threatened = |game: &Game| {
        let mut runner = game.clone();
        runner.below(|it| it.make_move(&Move::Flee)).unwrap();
        wait(&mut runner, 200);
        Some(runner.underworks().hero().wounds)
            .filter(|&wounds| wounds > game.underworks().hero().wounds)
    };
    let wounds = (0..9).find_map(|_| {
        wait(&mut game, 200);
        is_threatened(&game).or_else(|| {
            game.below(|it| it.make_move(&Move::Brace)).unwrap();
            None
        })
    });
    for order in [
        UnderworksCommand::ReturnToEntry,
        UnderworksCommand::ClimbOut,
    ] {
        let mut leaver = game.clone();
        leaver.apply(order.into()).unwrap();
        assert_eq!(
            (
                leaver.underworks().fight(),
                leaver.underworks().hero().wounds
            ),
            (None, wounds.unwrap())
        );
    }
}

#[test]
fn every_encounter_can_be_started_alone_saved_and_won() {
    for id in CONTENT.underworks.almanac.bestiary.encounters.keys() {
        let mut game = resumed(&start(CONTENT.clone(), &format!("fight:{id}")), |_| {}).unwrap();
        assert_eq!(game.underworks().fight().unwrap().fight.encounter, *id);
        win(&mut game);
    }
    let refusal = Game::new(CONTENT.clone(), "").started_at("fight:nothing");
    let refusal = refusal.unwrap_err();
    assert!(refusal.contains("choose from ") && refusal.contains("approvals, "));
}

#[test]
fn two_equal_blows_are_two_lines_and_two_equal_bumps_are_one() {
    let mut game = with_zone("x: 2");
    let before = game.underworks().log().lines.len();
    for _ in 0..2 {
        game.below(|it| {
            it.narrate(crate::event::CombatEvent::FoeHurt {
                kind: "leech".into(),
                at: Tile::default(),
                damage: 2,
            })
        });
    }
    assert_eq!(game.underworks().log().lines.len(), before + 2);
    (0..2).for_each(|_| game.below(|it| it.bump(crate::event::Obstacle::Lock(0))));
    assert_eq!(game.underworks().log().lines.len(), before + 3);
}

#[test]
fn a_win_pays_what_is_left_in_the_cash_box_and_all_the_experience() {
    let mut game = with_zone("x: 1");
    let gold = game.underworks().hero().gold();
    tap(&mut game, &[Use]);
    game.below(|it| {
        let fight = &mut it.fight_mut().unwrap().fight;
        fight.foes.truncate(1);
        fight.skim();
    });
    win(&mut game);
    let hero = game.underworks().hero();
    assert_eq!((hero.xp, hero.gold() - gold), (7, 5));
}
