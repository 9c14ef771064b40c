//! Lifts, triggers, what scripts can do, and loot from the inspector.

use bailiwick_core::content::level::SpotKind;
use bailiwick_core::game::{Event, Game, Refusal, ScriptCommand};
use bailiwick_core::geometry::Point;
use bailiwick_core::input::Input;
use bailiwick_core::phrase::Phrase;
use bailiwick_core::save::{self, code};
use bailiwick_core::units::Money;
use serde_json::{Value, json};

use crate::fixture::{Fixture, node};
use crate::scenario::{beside, hold, press, standing_at};

/// A lift from the floor at x 200 up to a shelf at y 170, too high to jump to, with loot on it.
fn shaft(lift: &str, more: &str) -> Fixture {
    let curve = "[sub_resource type=\"Curve2D\" id=\"c\"]\n\
        _data = {\"points\": PackedVector2Array(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 40, -130)}\n";
    let nodes = [
        node(
            "Lift",
            "Lift",
            (200, 300),
            &format!("curve = SubResource(\"c\")\n{lift}"),
        ),
        node("Shelf", "Ledge", (264, 170), ""),
        node(
            "Box",
            "LootNode",
            (300, 170),
            "title = \"A box\"\ndollars = 5",
        ),
    ];
    Fixture::new(curve, &(nodes.concat() + more))
}

fn run(game: &mut Game, command: ScriptCommand) -> Result<(), Refusal> {
    game.apply(command.into())
}

fn set(name: &str, on: bool) -> ScriptCommand {
    ScriptCommand::SetSwitch(name.to_owned(), on)
}

#[test]
fn a_lift_carries_its_rider_there_and_back() {
    let mut game = shaft("switch = \"up\"", "").play();
    game = standing_at(&game, Point::new(205, 300));
    assert_eq!(game.state().body.feet, Point::new(205, 300));
    run(&mut game, set("up", true)).unwrap();
    let period = u32::from(game.layout().lifts[0].period());
    let events = hold(&mut game, Input::default(), period / 2);
    assert_eq!(game.state().body.feet, Point::new(245, 170));
    assert_eq!(events, [Event::SwitchThrown(1), Event::LiftArrived(0)]);
    run(&mut game, set("up", false)).unwrap();
    hold(&mut game, Input::default(), period);
    assert_eq!(game.state().body.feet, Point::new(205, 300));
    assert_eq!(game.state().lifts, [0]);
}

#[test]
fn a_lift_just_off_the_floor_is_walked_onto() {
    let mut game = shaft("switch = \"up\"\nposition = Vector2(200, 298)", "").play();
    while game.state().body.feet.x < 200 {
        game.tick(Input::toward(1));
    }
    assert_eq!(game.state().body.feet.y, 298);
}

#[test]
fn the_manuals_example_has_no_mistakes() {
    use bailiwick_core::content::{Files, level::new_cave};
    let scene = "res://levels/examples/vault.tscn";
    let (content, cave) = new_cave::with_scene(&Files::built_in(), scene).unwrap();
    let mut game = Game::new(content.into(), "").started_in_cave(cave);
    run(&mut game, set("vault", true)).unwrap();
    let exit = game
        .layout()
        .spots
        .iter()
        .find(|it| it.kind == SpotKind::Exit);
    let found = bailiwick_core::bot::survey(&game, *exit.unwrap());
    assert_eq!((found.out_of_reach, found.traps), (vec![], vec![]));
}

#[test]
fn a_ride_goes_on_from_a_save() {
    let mut game = shaft("", "").play();
    game = standing_at(&game, Point::new(205, 300));
    let saved = save::to_json(game.state());
    let mut loaded = save::from_bytes(game.content(), saved.as_bytes()).unwrap();
    for game in [&mut game, &mut loaded] {
        hold(game, Input::default(), 100);
    }
    assert!(game.state().body.feet.y < 250);
    assert_eq!(loaded.state(), game.state());
}

#[test]
fn reach_is_proved_by_riding() {
    shaft("", "").warns(&[]);
    let lever = node("Lever", "Lever", (120, 300), "switch = \"up\"");
    shaft("switch = \"up\"", &lever).warns(&[]);
    shaft("switch = \"up\"", "").warns(&["Box.position: is out of", "Lift.switch: no Lever"]);
    Fixture::of(&[node("L", "Lift", (200, 300), "")]).warns(&["L.curve: a lift needs a path"]);
}

#[test]
fn a_switch_that_a_script_sets_needs_no_lever() {
    let script = "[ext_resource type=\"Script\" path=\"res://door.gd\" id=\"s\"]";
    let nodes = [
        node("G", "Gate", (200, 300), "height = 200\nswitch = \"door\""),
        node(
            "Box",
            "LootNode",
            (300, 300),
            "title = \"A box\"\ndollars = 5",
        ),
        node("S", "Node2D", (0, 0), "script = ExtResource(\"s\")"),
    ];
    let with = |source| Fixture::new(script, &nodes.concat()).with("door.gd", source);
    with("GameManager.set_switch(\"door\", true)").warns(&[]);
    with("GameManager.set_switch(\"dor\", true)")
        .warns(&["G.position: cannot be opened", "G.switch: no Lever"]);
}

#[test]
fn a_script_that_would_stop_a_piece_being_drawn_is_named() {
    let script = "[ext_resource type=\"Script\" path=\"res://own.gd\" id=\"s\"]";
    let ledge = node("L", "Ledge", (200, 270), "script = ExtResource(\"s\")");
    let with = |source| Fixture::new(script, &ledge).with("own.gd", source);
    with("func _ready(): pass").warns(&[]);
    with("func _draw(): pass").warns(&["L.script: its _draw would take the place"]);
}

#[test]
fn a_trigger_speaks_and_works_its_switch_as_it_is_crossed() {
    for (effect, inside, after) in [(0, true, true), (1, false, false), (2, true, false)] {
        let zone =
            format!("size = Vector2(40, 50)\nswitch = \"s\"\neffect = {effect}\nmessage = \"Hi\"");
        let mut game = Fixture::of(&[node("T", "Trigger", (120, 250), &zone)]).play();
        run(&mut game, set("s", effect == 1)).unwrap();
        let mut events = Vec::new();
        for (x, expected) in [(140, inside), (180, after)] {
            while game.state().body.feet.x < x {
                events.extend(hold(&mut game, Input::toward(1), 1));
            }
            assert_eq!(
                game.is_switched_on("s"),
                Ok(expected),
                "effect {effect} at {x}"
            );
        }
        events.retain(|event| matches!(event, Event::Message(_)));
        assert_eq!(events, [Event::Message("Hi".to_owned())]);
    }
}

#[test]
fn arriving_inside_a_trigger_enters_it() {
    let game = Fixture::of(&[node("T", "Trigger", (60, 250), "switch = \"s\"")]).play();
    assert_eq!(game.is_switched_on("s"), Ok(true));
}

#[test]
fn a_gate_that_shuts_on_the_player_puts_them_beside_it() {
    let gate = node("G", "Gate", (81, 300), "switch = \"s\"\ninverted = true");
    let lever = node("L", "Lever", (85, 300), "switch = \"s\"");
    let mut by_script = Fixture::of(&[gate, lever]).play();
    let mut by_lever = by_script.clone();
    run(&mut by_script, set("s", true)).unwrap();
    press(&mut by_lever);
    for game in [by_script, by_lever] {
        assert_eq!(game.state().body.feet, Point::new(74, 300));
    }
}

#[test]
fn a_script_pays_and_is_told_of_a_switch_that_no_piece_has() {
    let mut game = Fixture::of(&[]).play();
    let before = game.state().money;
    run(&mut game, ScriptCommand::GiveMoney(Money(250))).unwrap();
    assert_eq!(game.state().money, before + Money(250));
    let refusal = run(&mut game, set("typo", true)).unwrap_err();
    assert!(matches!(refusal, Refusal::Broken(why) if why.contains("\"typo\"")));
}

#[test]
fn flags_come_back_from_a_save_and_from_both_codes() {
    let mut game = Fixture::of(&[]).play();
    let flags = json!({ "met": true, "count": -3, "share": 0.1, "name": "0451 {x} é" });
    let mut set = |name: &str, value| run(&mut game, ScriptCommand::SetFlag(name.into(), value));
    for (name, value) in flags.as_object().unwrap() {
        set(name, value.clone()).unwrap();
    }
    set("forgotten", json!(1)).unwrap();
    set("forgotten", Value::Null).unwrap();
    assert!(set("list", json!([1])).is_err() && set("essay", json!("x".repeat(201))).is_err());
    let content = game.content();
    for loaded in [
        save::from_bytes(content, save::to_json(game.state()).as_bytes()),
        code::decode(content, &code::encode_full(game.state())),
        code::decode(content, &code::encode_short(&game)),
    ] {
        assert_eq!(json!(loaded.unwrap().state().flags), flags);
    }
}

#[test]
fn loot_and_lore_can_be_written_in_the_inspector() {
    let game = Fixture::of(&[
        node(
            "My Box",
            "LootNode",
            (200, 300),
            "title = \"A box\"\ndollars = 12",
        ),
        node(
            "Wall",
            "LoreWall",
            (300, 300),
            "title = \"Notice\"\ntext = \"One\r\n\\\"two\\\" {x}\"",
        ),
    ])
    .play();
    let (mut game, before) = (beside(&game, SpotKind::Loot(0)), game.state().money);
    let found = press(&mut game).into_iter().find_map(|event| match event {
        Event::Found { key, .. } => Some(key),
        _ => None,
    });
    let say = |key: &str| game.content().say(&Phrase::new(key));
    assert_eq!(say(&found.unwrap()), "A box");
    assert!(game.state().money >= before + Money(1200));
    assert_eq!(say("lore.fixture.wall.text"), "One\n\"two\" {x}");
}

#[test]
fn loot_that_is_half_written_is_named() {
    for (properties, warning) in [
        ("", "B.loot_id: needs a title"),
        ("dollars = 5", "B.title: is empty"),
        ("title = \"B\"", "B.dollars: it gives nothing"),
        ("title = \"B\"\nware = \"no\"", "B.ware: there is no ware"),
        (
            "title = \"B\"\ndollars = 1\ntool_levels = 1",
            "B.tool_levels: loot gives one thing",
        ),
    ] {
        Fixture::of(&[node("B", "LootNode", (200, 300), properties)]).warns(&[warning]);
    }
}

#[test]
fn an_area_is_checked_for_reach() {
    use bailiwick_core::content::{Content, Files};
    let map = "areas: [{ id: cell, tilesetId: cave, grid: ['..#.'], \
        playerSpawn: { x: 1, y: 0, direction: east }, \
        interactiveObjects: [{ id: box, type: chest, x: 3, y: 0 }] }]";
    let files = Files::built_in().with("assets/areas/cell.yaml", map);
    let faults = bailiwick_core::lint::areas(&Content::load(&files).unwrap());
    let found = Vec::from_iter(faults.iter().map(|it| it.to_string()));
    let starts = [
        "x 1, y 0: there is no way in",
        "x 1, y 0: there is no exit",
        "x 3, y 0: `box` is walled in",
    ];
    assert_eq!(found.len(), starts.len(), "{found:#?}");
    for (line, start) in found.iter().zip(starts) {
        assert!(
            line.starts_with(&format!("assets/areas/cell.yaml: area `cell`, {start}")),
            "{line}"
        );
    }
}
