use super::*;
use crate::content::underworks::area::MazeTool;
use crate::content::underworks::hero::StatusEffect;
use crate::content::underworks::placements::Setting;

fn with_objects(row: &str, objects: &str) -> Game {
    in_hall(row, &format!("interactiveObjects: [{objects}]"))
}

#[test]
fn the_crosshair_reaches_the_next_tile_and_no_further() {
    let mut game = with_objects("...", "{ id: box, type: chest, x: 2, y: 0 }");
    tap(&mut game, &[Use]);
    assert_eq!(
        (
            prompt(&game),
            game.underworks().log().lines.back().unwrap().1.key.as_str()
        ),
        (None, "log.nothing_to_use")
    );
    tap(&mut game, &[Forward, Forward]);
    assert_eq!(
        (
            game.underworks().pose().tile.x,
            game.underworks().targeted_tile()
        ),
        (1, Some(Tile::new(2, 0)))
    );
    assert_eq!(prompt(&game).unwrap(), "Chest / Open / Shut");
}

#[test]
fn a_door_blocks_steps_and_sight_until_opened_and_can_be_shut_again() {
    let mut game = with_objects(".D..", "{ id: door, type: door, x: 1, y: 0 }");
    tap(&mut game, &[Forward]);
    assert_eq!(
        (
            game.underworks().pose().tile.x,
            game.underworks().is_explored(Tile::new(2, 0))
        ),
        (0, false)
    );
    tap(&mut game, &[Use]);
    assert!(
        game.underworks().is_explored(Tile::new(2, 0)) && logged(&game, "You opened the door.")
    );
    tap(&mut game, &[Forward, TurnLeft, TurnLeft, Use, Forward]);
    assert_eq!(game.underworks().pose(), Pose::new(Tile::new(2, 0), West));
}

#[test]
fn a_lock_takes_its_own_key_or_an_ancient_one_and_the_skeleton_key_fits_both() {
    type GiveKey = fn(&mut Game);
    let locks: [(&str, GiveKey); 3] = [
        ("keyRequired: vault_key", |game| {
            game.state_mut()
                .underworks
                .dwellers
                .hero
                .pack
                .add("vault_key", 1)
        }),
        ("keyRequired: vault_key", |game| {
            game.state_mut()
                .underworks
                .tools
                .extend([(MazeTool::SkeletonKey, 1)])
        }),
        ("locked: true", |game| game.state_mut().underworks.keys = 1),
    ];
    for (lock, give_key) in locks {
        let mut game = with_objects(
            ".D.",
            &format!("{{ id: d, type: door, x: 1, y: 0, data: {{ {lock} }} }}"),
        );
        tap(&mut game, &[Use, Forward]);
        assert_eq!(prompt(&game).unwrap(), "Door / Unlock / Locked");
        give_key(&mut game);
        tap(&mut game, &[Use, Use, Use, Forward]);
        assert_eq!(game.underworks().pose().tile.x, 2, "{lock}");
        assert!(
            !game.state().underworks.has_key()
                && game.underworks().hero().pack().count("vault_key") == 0
        );
    }
}

#[test]
fn a_secret_door_has_no_prompt_but_sounds_hollow() {
    let mut game = with_objects(
        ".#.",
        "{ id: d, type: door, x: 1, y: 0, data: { secret: true } }",
    );
    tap(&mut game, &[Forward]);
    assert!(
        game.underworks().targeted_tile().is_none() && logged(&game, "That wall sounded hollow.")
    );
    tap(&mut game, &[Use, Forward]);
    assert!(game.underworks().pose().tile.x == 2 && logged(&game, "You found a secret door!"));
}

#[test]
fn a_chest_springs_its_trap_once_and_gives_each_thing_once() {
    let chest =
        "{ id: c, type: chest, x: 1, y: 0, data: { trapped: true, gold: 7, items: [tea] } }";
    let mut game = with_objects("..", chest);
    let gold = game.underworks().hero().gold();
    tap(&mut game, &[Use]);
    assert_eq!(
        (
            game.underworks().hero().wounds,
            game.underworks().hero().is(StatusEffect::Queasy)
        ),
        (4, true)
    );
    choose(&mut game, "Gold");
    choose(&mut game, "Leave it");
    let mut game = resumed(&game, |_| {}).unwrap();
    tap(&mut game, &[Use, Use, Use]);
    assert_eq!(
        (
            game.underworks().hero().gold() - gold,
            game.underworks().hero().pack().count("tea"),
            game.underworks().hero().wounds
        ),
        (7, 1, 4)
    );
    assert_eq!(prompt(&game).unwrap(), "Chest / Search / Empty");
}

#[test]
fn a_full_pack_leaves_things_where_they_are_until_there_is_room() {
    let objects = "{ id: i, type: item, x: 1, y: 0, data: { itemId: wax } }, \
                   { id: c, type: chest, x: 2, y: 0, data: { items: [tea] } }";
    let mut game = with_objects("...", objects);
    game.state_mut()
        .underworks
        .dwellers
        .hero
        .pack
        .add("coffee", 46);
    tap(&mut game, &[Forward, Use, Use]);
    assert!(logged(&game, "No free slot: Cup of Tea stays where it is."));
    choose(&mut game, "Leave it");
    choose(&mut game, "Flask of Coffee");
    assert!(game.underworks().hero().is(StatusEffect::Brisk));
    tap(&mut game, &[Back, Forward]);
    assert_eq!(
        ["wax", "tea"].map(|id| game.underworks().hero().pack().count(id)),
        [1, 0]
    );
    assert!(
        game.underworks().present_object(Tile::new(1, 0)).is_none()
            && game
                .underworks()
                .has_loot(&game.underworks().placements().objects[1])
    );
}

#[test]
fn a_supply_that_would_do_nothing_is_kept() {
    let mut game = in_hall(".", "");
    game.state_mut()
        .underworks
        .dwellers
        .hero
        .pack
        .add("sandwich", 2);
    game.apply(UnderworksCommand::TogglePack.into()).unwrap();
    tap(&mut game, &[Use]);
    assert_eq!(game.underworks().choices()[0].figure, Some(2));
    game.state_mut().underworks.dwellers.hero.wounds = 15;
    tap(&mut game, &[Use]);
    assert_eq!(
        (
            game.underworks().choices()[0].figure,
            game.underworks().hero().wounds
        ),
        (Some(1), 5)
    );
}

#[test]
fn the_outer_levers_of_the_valve_room_open_all_three_gates() {
    let mut game = start(CONTENT.clone(), "area:valve_room");
    let pull = |game: &mut Game, x| {
        game.place_player(Pose::new(Tile::new(x, 1), North));
        tap(game, &[Use]);
        [8, 10, 12].map(|x| !game.underworks().is_obstructed(Tile::new(x, 3)))
    };
    assert_eq!(pull(&mut game, 2), [true, false, false]);
    assert_eq!(pull(&mut game, 6), [true, true, true]);
    assert_eq!(pull(&mut game, 4), [false, true, true]);
    assert_eq!(game.underworks().variable("chairman"), &Setting::Flag(true));
    game.state_mut().underworks.keys = 1;
    game.place_player(Pose::new(Tile::new(7, 3), East));
    tap(&mut game, &[Use, Forward]);
    assert_eq!(
        (
            game.underworks().pose().tile.x,
            game.state().underworks.keys
        ),
        (7, 1)
    );
}

#[test]
fn events_run_on_entering_stepping_and_leaving_when_their_preconditions_hold() {
    let say = |id: &str, trigger: &str, rest: &str| {
        format!(
            "{{ id: {id}, trigger: {trigger}, {rest} actions: [{{ type: ShowMessage, message: '[b]{id}{{x}}' }}, \
                 {{ type: SetGlobalVariable, variableName: {id}, value: 3 }}] }}"
        )
    };
    let after_out =
        "preconditions: [{ type: GlobalVariableIs, variableName: out, expectedValue: 3 }],";
    let events = [
        say("in", "on-enter", "oneTime: true,"),
        say("back", "on-enter", after_out),
        say("step", "on-step", ""),
        say("out", "on-exit", ""),
    ];
    let areas = format!(
        "eventAreas: [{{ id: a, x: 1, y: 0, width: 2, events: [{}] }}]",
        events.join(", ")
    );
    let mut game = in_hall("....", &areas);
    tap(&mut game, &[Forward, Forward, Forward, Back]);
    let lines = game
        .underworks()
        .log()
        .lines
        .iter()
        .filter(|(tone, _)| *tone == Tone::Discovery);
    let said = Vec::from_iter(lines.map(|(_, line)| game.content().say(line)));
    // Whatever fills in names of keys, or translates, never sees a map's own words.
    let meddled = game
        .underworks()
        .map_words("{use}")
        .render(&|key| game.content().english[key].replace("{use}", "Space"));
    assert_eq!(meddled, "{use}");
    assert_eq!(said, ["[b]in{x}", "[b]step{x}", "[b]out{x}", "[b]back{x}"]);
}

#[test]
fn a_star_in_the_chart_room_sends_the_walker_back() {
    let mut game = start(CONTENT.clone(), "area:chart_room");
    tap(&mut game, &[Forward, Forward, Forward, Forward]);
    assert_eq!(game.underworks().pose(), Pose::new(Tile::new(5, 9), North));
    assert_eq!(
        game.underworks().variable("trod_on_a_star"),
        &Setting::Flag(true)
    );
}

#[test]
fn a_teleport_into_a_maze_does_not_fire_a_portal_on_the_tile_that_was_left() {
    let exit = start(CONTENT.clone(), "maze:1")
        .underworks()
        .area()
        .unwrap()
        .exit
        .unwrap()
        .tile;
    let rows = vec![format!("'{}'", ".".repeat(12)); 12].join(", ");
    let map = format!(
        "areas: [{{ id: hall, tilesetId: cave, grid: [{rows}], \
         playerSpawn: {{ x: {}, y: {y}, direction: east }}, eventAreas: [{{ id: a, x: {x}, y: {y}, \
         events: [{{ id: e, trigger: on-enter, actions: [{{ type: Teleport, targetMapId: 1 }}] }}] }}] }}]",
        exit.x - 1,
        x = exit.x,
        y = exit.y,
    );
    let content = Content::load(&Files::built_in().with("assets/areas/hall.yaml", map)).unwrap();
    let mut game = start(Arc::new(content), "area:hall");
    tap(&mut game, &[Forward]);
    assert_eq!(game.underworks().current_maze(), Some(1));
}

#[test]
fn finding_a_secret_locked_door_does_not_count_as_unlocking_it() {
    let door = "interactiveObjects: [{ id: d, type: door, x: 1, y: 0, state: locked, data: { secret: true } }]";
    let mut game = in_hall("...", door);
    tap(&mut game, &[Use]);
    let (here, door) = (
        game.underworks().area().unwrap(),
        &game.underworks().placements().objects[0],
    );
    assert!(!game.underworks().is_hidden(door));
    assert_eq!(game.underworks().flags_in(&here.id), [""; 0]);
}
