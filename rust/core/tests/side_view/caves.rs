//! Caves opening, and being entered and looted.

use bailiwick_core::caves::Crack;
use bailiwick_core::content::level::SpotKind;
use bailiwick_core::content::{Content, Files};
use bailiwick_core::event::{Event, Milestone};
use bailiwick_core::game::ScriptCommand;
use bailiwick_core::game::{Command, Game};
use bailiwick_core::geometry::Point;
use bailiwick_core::input::Input;
use bailiwick_core::place::{Place, Screen};
use bailiwick_core::units::{Money, Water};

use crate::scenario::*;

#[test]
fn a_crack_widens_at_forty_percent_and_opens_at_exactly_fifty() {
    let mut game = new_game();
    drain_to(&mut game, 0, 399);
    assert_eq!(game.caves().crack(0), Crack::Sealed);
    assert_eq!(
        drain_to(&mut game, 0, 400),
        [Event::WaterLevelChanged(0), Event::CaveCracking(0)]
    );
    game.apply(ScriptCommand::DrainPool(0, Water(CONTENT.pools[0].gallons.0 / 10 - 1)).into())
        .unwrap();
    assert_eq!(game.caves().crack(0), Crack::Cracking);
    game.drain_events();
    let bonus = CONTENT.pools[0].quarter_bonus;
    let expected = [
        Event::WaterLevelChanged(0),
        Event::QuarterDrained {
            pool: 0,
            percent: 50,
            bonus,
        },
        Event::CaveUnlocked(0),
        Event::Reached(Milestone::CaveOpen("muddy_hollow".to_owned())),
    ];
    assert_eq!(drain_to(&mut game, 0, 500), expected);
}

#[test]
fn every_mouth_is_dry_when_it_opens_and_near_its_waterline() {
    for cave in &CONTENT.caves[..STORY_CAVES] {
        let mut game = started_at(&format!("cave:{}", cave.id));
        game.apply(ScriptCommand::ReturnToSurface.into()).unwrap();
        let above_water = game.pools().water_level(game.surface().nearest_pool())
            - game.state().body.feet.y as f32;
        assert!(
            (0.0..32.0).contains(&above_water),
            "{}: {above_water}",
            cave.id
        );
    }
}

#[test]
fn an_opening_waits_until_the_player_can_see_it() {
    let mut game = new_game();
    assert!(drain_to(&mut game, 2, 500).contains(&Event::CaveUnlocked(2)));
    assert!(!hold(&mut game, Input::default(), 5).contains(&Event::CaveOpening(2)));
    let mouth = game.layout().find(SpotKind::Mouth(2)).unwrap();
    let mut game = edited(&game, |state| state.body.feet = mouth);
    let openings = hold(&mut game, Input::default(), 5)
        .into_iter()
        .filter(|event| *event == Event::CaveOpening(2));
    assert_eq!(openings.count(), 1);
}

#[test]
fn scooping_at_the_mouth_never_goes_in_but_a_fresh_press_does() {
    // With no entrance placed, the mouth is at the water's edge.
    let (files, path) = (Files::built_in(), "godot-project/levels/surface.tscn");
    let scene = files
        .text(path)
        .unwrap()
        .replace(r#"type="CaveEntrance""#, r#"type="Node2D""#);
    let game = Game::new(
        Content::load(&files.with(path, scene)).unwrap().into(),
        "tests",
    );
    let mut game = edited(&beside(&game, SpotKind::Mouth(0)), |state| {
        state
            .levels
            .extend([("bucket".to_owned(), 1), ("load".to_owned(), 12)]);
        state.tool = "bucket".to_owned();
    });
    drain_to(&mut game, 0, 499);
    for _ in 0..12 {
        hold(&mut game, Input::default().acting(true), 40);
        hold(&mut game, Input::default(), 8);
    }
    assert_eq!(
        (game.caves().crack(0), &game.state().place),
        (Crack::Open, &Place::Surface)
    );
    hold(&mut game, Input::default(), 40);
    let outside = game.state().body.feet;
    assert_eq!(press(&mut game), [Event::Travelled]);
    assert_eq!(
        (
            game.caves().current(),
            game.darkness(),
            game.caves().state(0).entered
        ),
        (Some(0), 1.0, true)
    );

    let mut game = beside(&game, SpotKind::Exit);
    press(&mut game);
    assert_eq!(
        (&game.state().place, game.state().body.feet),
        (&Place::Surface, outside)
    );
    assert!(!hold(&mut game, Input::default().acting(true), 120).contains(&Event::Travelled));
}

#[test]
fn loot_is_given_once() {
    let mut game = beside(&started_at("cave:muddy_hollow"), SpotKind::Loot(0));
    let before = game.state().money;
    press(&mut game);
    assert_eq!(press(&mut game), []);
    assert_eq!(game.state().money - before, Money::from_dollars(200.0));
}

#[test]
fn the_toolbox_adds_a_level_or_pays_for_one() {
    let mut game = beside(&started_at("cave:muddy_hollow"), SpotKind::Loot(1));
    let mut maxed = edited(&game, |state| {
        state.levels.extend([("hands".to_owned(), 3)])
    });
    press(&mut game);
    press(&mut maxed);
    assert_eq!(game.state().levels["hands"], 2);
    assert_eq!(
        maxed.state().money - game.state().money,
        CONTENT.wares[0].prices[2]
    );
}

#[test]
fn lore_goes_into_the_journal() {
    let mut game = beside(&started_at("cave:muddy_hollow"), SpotKind::Lore(0));
    press(&mut game);
    assert_eq!(game.state().screen, Some(Screen::Lore("symbol".to_owned())));
    assert_eq!(game.journal()[0].entries, ["lore.muddy_hollow.symbol"]);
    assert_eq!(
        CONTENT.english["lore.muddy_hollow.symbol.text"],
        "A strange symbol is carved into the rock. It looks... deliberate."
    );
}

#[test]
fn play_goes_on_after_the_ending() {
    let mut game = beside(&started_at("cave:the_base"), SpotKind::Loot(2));
    assert!(press(&mut game).contains(&Event::Reached(Milestone::Ending)));
    assert_eq!(
        game.apply(Command::Close)
            .and_then(|()| game.apply(Command::LeaveCave)),
        Ok(())
    );
    assert_eq!(CONTENT.say(&game.goal().phrase), "Explore The Abyss");
}

#[test]
fn a_player_saved_inside_rock_is_freed() {
    let game = edited(&started_at("cave:muddy_hollow"), |state| {
        state.body.feet = Point::new(300, 900)
    });
    assert_eq!(game.state().body.feet, game.layout().spawn);
}

#[test]
fn each_caves_new_move_is_prompted_where_it_is_needed() {
    use bailiwick_core::content::level::Layout;
    use bailiwick_core::game::Prompt;
    use bailiwick_core::geometry::{Point, Rect};

    type Place = fn(&Layout) -> Point;
    let places: [(_, _, Place); 4] = [
        ("gator_den", "springboard", |cave| {
            let gator = cave.ledges.iter().find(|it| it.bounce > 0).unwrap().area;
            Point::new(gator.left, gator.bottom)
        }),
        ("the_sinkhole", "dive", |cave| {
            let water = cave.floods.iter().find(|it| !it.inverted).unwrap().area;
            let mut surface = (water.left..water.right).map(|x| Point::new(x, water.top + 10));
            let is_open = |at: &Point| !cave.solids.block(Rect::standing_on(*at, 30, 40));
            surface.find(is_open).unwrap()
        }),
        ("collapsed_mine", "gate", |cave| {
            let gate = cave.gates.iter().find(|it| !it.inverted).unwrap().area;
            Point::new(gate.left - 7, gate.bottom)
        }),
        ("the_abyss", "updraft", |cave| {
            let draught = cave.currents[0].0.area;
            let x = draught.right + 10;
            Point::new(
                x,
                cave.solids.floor_below(Point::new(x, draught.bottom - 40)),
            )
        }),
    ];
    for (cave, hint, place) in places {
        let game = started_at(&format!("cave:{cave}"));
        let mut game = standing_at(&game, place(game.layout()));
        hold(&mut game, Default::default(), 40);
        let Some(Prompt::Hint(phrase)) = game.prompt() else {
            panic!(
                "{cave} gives {:?} to {:?}",
                game.prompt(),
                game.state().body
            );
        };
        assert_eq!(phrase.key, format!("prompt.{hint}"));
    }
}

#[test]
fn a_player_who_holds_the_button_at_a_caves_exit_is_told_the_other_way_to_use_it() {
    let game = started_at("cave:muddy_hollow");
    let exit = game.layout().find(SpotKind::Exit).unwrap();
    let mut game = standing_at(&game, exit.offset(40, 0));
    let bailing_back = Input::toward(-1).acting(true);
    hold(&mut game, bailing_back, 30);
    let way_out = bailiwick_core::phrase::Phrase::new("prompt.way_out");
    assert_eq!(
        game.prompt(),
        Some(bailiwick_core::game::Prompt::Hint(way_out))
    );
}

#[test]
fn a_cave_is_looted_without_its_prize_and_not_by_it() {
    let start = started_at("cave:muddy_hollow");
    let cave = start.caves().current().unwrap();
    let spade = CONTENT.caves[cave]
        .prizes
        .iter()
        .position(|it| it.id == "spade");
    let prize = SpotKind::Prize(spade.unwrap());
    let loots = |game: &mut Game, kind| {
        *game = beside(game, kind);
        let is_milestone = |it: &Event| matches!(it, Event::Reached(Milestone::CaveLooted(_)));
        press(game).iter().any(is_milestone)
    };
    let mut game = start.clone();
    assert!(!loots(&mut game, prize) && game.surface().can_dig());
    assert!(!game.caves().is_looted(cave));

    let mut game = edited(&start, |state| {
        let others = CONTENT.caves[cave].loot[1..].iter().map(|it| it.id.clone());
        state.caves.get_mut("muddy_hollow").unwrap().loot_collected = others.collect();
    });
    assert!(loots(&mut game, SpotKind::Loot(0)) && game.caves().is_looted(cave));
    assert_eq!(game.goal().phrase.key, "goal.move");
    assert!(!loots(&mut game, prize) && game.surface().can_dig());
}
