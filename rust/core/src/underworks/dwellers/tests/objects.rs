use super::*;
use crate::underworks::area::MazeTool;
use crate::underworks::fixtures::Setting;
use crate::underworks::hero::Effect;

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
            game.log().lines.back().unwrap().1.key.as_str()
        ),
        (None, "log.nothing_to_use")
    );
    tap(&mut game, &[Forward, Forward]);
    assert_eq!(
        (game.pose().tile.x, game.targeted_tile()),
        (1, Some(Tile::new(2, 0)))
    );
    assert_eq!(prompt(&game).unwrap(), "Chest / Open / Shut");
}

#[test]
fn a_door_blocks_steps_and_sight_until_opened_and_can_be_shut_again() {
    let mut game = with_objects(".D..", "{ id: door, type: door, x: 1, y: 0 }");
    tap(&mut game, &[Forward]);
    assert_eq!(
        (game.pose().tile.x, game.is_explored(Tile::new(2, 0))),
        (0, false)
    );
    tap(&mut game, &[Use]);
    assert!(game.is_explored(Tile::new(2, 0)) && logged(&game, "You opened the door."));
    tap(&mut game, &[Forward, TurnLeft, TurnLeft, Use, Forward]);
    assert_eq!(game.pose(), Pose::new(Tile::new(2, 0), West));
}

#[test]
fn a_lock_takes_its_own_key_or_an_ancient_one_and_the_skeleton_key_fits_both() {
    type GiveKey = fn(&mut Game);
    let locks: [(&str, GiveKey); 3] = [
        ("keyRequired: vault_key", |game| {
            game.dwellers_mut().hero.pack.add("vault_key", 1)
        }),
        ("keyRequired: vault_key", |game| {
            game.state
                .underworks
                .tools
                .extend([(MazeTool::SkeletonKey, 1)])
        }),
        ("locked: true", |game| game.state.underworks.keys = 1),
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
        assert_eq!(game.pose().tile.x, 2, "{lock}");
        assert!(!game.state.underworks.has_key() && game.hero().pack().count("vault_key") == 0);
    }
}

#[test]
fn a_secret_door_has_no_prompt_but_sounds_hollow() {
    let mut game = with_objects(
        ".#.",
        "{ id: d, type: door, x: 1, y: 0, data: { secret: true } }",
    );
    tap(&mut game, &[Forward]);
    assert!(game.targeted_tile().is_none() && logged(&game, "That wall sounded hollow."));
    tap(&mut game, &[Use, Forward]);
    assert!(game.pose().tile.x == 2 && logged(&game, "You found a secret door!"));
}

#[test]
fn a_chest_springs_its_trap_once_and_gives_each_thing_once() {
    let chest =
        "{ id: c, type: chest, x: 1, y: 0, data: { trapped: true, gold: 7, items: [tea] } }";
    let mut game = with_objects("..", chest);
    let gold = game.hero().gold();
    tap(&mut game, &[Use]);
    assert_eq!(
        (game.hero().wounds, game.hero().is(Effect::Queasy)),
        (4, true)
    );
    choose(&mut game, "Gold");
    choose(&mut game, "Leave it");
    let mut game = resumed(&game, |_| {}).unwrap();
    tap(&mut game, &[Use, Use, Use]);
    assert_eq!(
        (
            game.hero().gold() - gold,
            game.hero().pack().count("tea"),
            game.hero().wounds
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
    game.dwellers_mut().hero.pack.add("coffee", 46);
    tap(&mut game, &[Forward, Use, Use]);
    assert!(logged(&game, "No free slot: Cup of Tea stays where it is."));
    choose(&mut game, "Leave it");
    choose(&mut game, "Flask of Coffee");
    assert!(game.hero().is(Effect::Brisk));
    tap(&mut game, &[Back, Forward]);
    assert_eq!(
        ["wax", "tea"].map(|id| game.hero().pack().count(id)),
        [1, 0]
    );
    assert!(
        game.present_object(Tile::new(1, 0)).is_none()
            && game.has_loot(&game.fixtures().objects[1])
    );
}

#[test]
fn a_supply_that_would_do_nothing_is_kept() {
    let mut game = in_hall(".", "");
    game.dwellers_mut().hero.pack.add("sandwich", 2);
    game.apply(Order::TogglePack.into()).unwrap();
    tap(&mut game, &[Use]);
    assert_eq!(game.choices()[0].figure, Some(2));
    game.dwellers_mut().hero.wounds = 15;
    tap(&mut game, &[Use]);
    assert_eq!((game.choices()[0].figure, game.hero().wounds), (Some(1), 5));
}

#[test]
fn the_outer_levers_of_the_valve_room_open_all_three_gates() {
    let mut game = start(CONTENT.clone(), "area:valve_room");
    let pull = |game: &mut Game, x| {
        game.place_walker(Pose::new(Tile::new(x, 1), North));
        tap(game, &[Use]);
        [8, 10, 12].map(|x| !game.is_obstructed(Tile::new(x, 3)))
    };
    assert_eq!(pull(&mut game, 2), [true, false, false]);
    assert_eq!(pull(&mut game, 6), [true, true, true]);
    assert_eq!(pull(&mut game, 4), [false, true, true]);
    assert_eq!(game.variable("chairman"), &Setting::Flag(true));
    game.state.underworks.keys = 1;
    game.place_walker(Pose::new(Tile::new(7, 3), East));
    tap(&mut game, &[Use, Forward]);
    assert_eq!((game.pose().tile.x, game.state.underworks.keys), (7, 1));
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
        .log()
        .lines
        .iter()
        .filter(|(tone, _)| *tone == Tone::Discovery);
    let said = Vec::from_iter(lines.map(|(_, line)| game.content.say(line)));
    // Whatever fills in names of keys, or translates, never sees a map's own words.
    let meddled = game
        .map_words("{use}")
        .render(&|key| game.content.english[key].replace("{use}", "Space"));
    assert_eq!(meddled, "{use}");
    assert_eq!(said, ["[b]in{x}", "[b]step{x}", "[b]out{x}", "[b]back{x}"]);
}

#[test]
fn a_star_in_the_chart_room_sends_the_walker_back() {
    let mut game = start(CONTENT.clone(), "area:chart_room");
    tap(&mut game, &[Forward, Forward, Forward, Forward]);
    assert_eq!(game.pose(), Pose::new(Tile::new(5, 9), North));
    assert_eq!(game.variable("trod_on_a_star"), &Setting::Flag(true));
}

#[test]
fn a_teleport_into_a_maze_does_not_fire_a_portal_on_the_tile_that_was_left() {
    let exit = start(CONTENT.clone(), "maze:1")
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
    assert_eq!(game.current_maze(), Some(1));
}

#[test]
fn finding_a_secret_locked_door_does_not_count_as_unlocking_it() {
    let door = "interactiveObjects: [{ id: d, type: door, x: 1, y: 0, state: locked, data: { secret: true } }]";
    let mut game = in_hall("...", door);
    tap(&mut game, &[Use]);
    let (here, door) = (game.area().unwrap(), &game.fixtures().objects[0]);
    assert!(!game.is_hidden(door));
    assert_eq!(game.marks_made(&here.id), [""; 0]);
}
