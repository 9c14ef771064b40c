//! The short code.

use proptest::prelude::*;
use proptest::sample::select;

use super::monkey::{Monkey, random_game, starts};
use super::*;
use crate::balance::simulate;
use crate::bot::{SEED, Strategy};
use crate::content::underworks::area::AreaId;
use crate::content::underworks::rules::STORY_MAZES;
use crate::save::code::short::schema::{LATEST, V1};
use crate::save::code::short::{Fields, gather};
use crate::save::code::{decode, encode_full, encode_short, from_digits};
use crate::units::{Money, Water};

/// Requires that a game's short code keeps its progress, and gives nothing that it did not have.
fn require_faithful(game: &Game) {
    let code = encode_short(game);
    let kept = decode(game.content(), &code).unwrap();
    assert_eq!(encode_short(&kept), code);
    let (was, now) = (game.state(), kept.state());
    let same = |state: &State| {
        let (below, dwellers) = (&state.underworks, &state.underworks.dwellers);
        let mut hero = dwellers.hero.clone();
        hero.strides = 0;
        let caves = state.caves.values();
        let caves: Vec<_> = caves
            .map(|it| (it.unlocked, &it.loot_collected, &it.lore_read))
            .collect();
        let finds: Vec<_> = state.pools.values().map(|pool| &pool.finds).collect();
        let rules = &CONTENT.underworks.rules;
        serde_json::json!([
            [state.seed, below.shards, below.keys, below.maze],
            [state.ended, below.hub_unlocked, below.fuller_ending_seen],
            [state.character, state.levels, state.tool, caves, finds],
            [below.perks, below.pages(rules), below.pieces(rules)],
            [hero, dwellers.quests],
            Vec::from_iter((1..60).map(|number| below.is_done(number))),
        ])
    };
    assert_eq!(same(now), same(was));
    assert_eq!(
        kept.underworks().sluice_flow(),
        game.underworks().sluice_flow()
    );
    assert!(now.money <= was.money && (was.money - now.money).0 <= was.money.0 / 10_000);
    assert!(now.ticks <= was.ticks && was.ticks - now.ticks < 3_600);
    for pool in 0..game.content().pools.len() {
        let (was, now) = (
            game.pools().state(pool).drained,
            kept.pools().state(pool).drained,
        );
        assert!(now <= was && was - now < Water(1_000));
        assert_eq!(
            kept.pools().drained_percent(pool),
            game.pools().drained_percent(pool)
        );
    }
    let (was, now) = (&was.underworks, &now.underworks);
    assert!(was.tools.keys().eq(now.tools.keys()));
    for (&tool, &stock) in &was.tools {
        assert!(stock - now.stock(tool) < if tool.is_timed() { 60 } else { 1 });
    }
    let recorded = was
        .mazes
        .keys()
        .filter(|number| now.mazes.contains_key(number));
    for number in recorded.clone() {
        assert_eq!(was.mazes[number].taken & !now.mazes[number].taken, 0);
    }
    let areas = game
        .underworks()
        .data()
        .areas
        .ids()
        .map(|id| AreaId::Authored(id.to_owned()));
    let unspent = recorded.filter(|number| now.mazes[number].taken != u16::MAX);
    for area in areas.chain(unspent.map(|&number| AreaId::Maze(number))) {
        let still_made = kept.underworks().flags_in(&area);
        assert!(
            game.underworks()
                .flags_in(&area)
                .iter()
                .all(|mark| still_made.contains(mark))
        );
    }
}

/// The game's code, less the names that designers have added since the schema was fixed. Those are
/// spelled out, and no length is promised for them.
fn code_without_additions(game: &Game) -> String {
    let by_designers = ["area/", "cave/", "pack/", "quest/", "variable/"];
    let is_added =
        |name: &str| by_designers.iter().any(|it| name.starts_with(it)) && !LATEST.lists(name);
    let mut fields = gather(game);
    fields.0.retain(|name, _| !is_added(name));
    from_digits(&LATEST.pack(fields))
}

/// The longest code at a milestone below maze 20, and at any milestone.
fn longest_codes(seed: &str, strategy: Strategy) -> (usize, usize) {
    let (mut early, mut any) = (0, 0);
    simulate(CONTENT.clone(), seed, strategy, |milestone, game| {
        require_faithful(game);
        let code = code_without_additions(game);
        any = any.max(code.len());
        if !(20..=STORY_MAZES).any(|number| game.state().underworks.is_done(number)) {
            assert!(
                code.len() < 80,
                "{seed}, {milestone}: {code} {:?}",
                gather(game)
            );
            early = early.max(code.len());
        }
    });
    (early, any)
}

#[test]
fn every_milestone_below_maze_20_takes_under_80_characters() {
    let (early, any) = longest_codes(SEED, Strategy::Sensible);
    println!("at most {early} characters below maze 20, and {any} in all");
    assert!(early > 0 && any < 90, "{early} and {any}");
}

#[test]
#[ignore = "plays many games"]
fn short_codes_stay_short_for_other_seeds_and_strategies() {
    use Strategy::*;
    let strategies = [Sensible; 5]
        .into_iter()
        .chain([NoMazes, CheapestFirst, Greedy, Lazy]);
    for (seed, strategy) in (1..).zip(strategies) {
        println!(
            "{strategy:?}: {:?}",
            longest_codes(&format!("seed {seed}"), strategy)
        );
    }
}

#[test]
fn money_rounds_down_at_any_size() {
    for (had, kept) in [
        (99_999, 99_999),
        (100_009, 100_000),
        (123_456_789, 123_450_000),
        (u64::MAX, 18_446 * 10_u64.pow(15)),
    ] {
        let mut state = state_at(0);
        state.money = Money(had);
        let code = encode_short(&Game::resume(CONTENT.clone(), state).unwrap());
        assert_eq!(decode(&CONTENT, &code).unwrap().state().money, Money(kept));
    }
}

#[test]
fn everything_that_can_be_used_up_in_an_area_stays_so_and_keeps_its_place_in_the_schema() {
    let mut game = random_game("maze:23", 1);
    for id in CONTENT.underworks.almanac.areas.ids() {
        game.use_up(&AreaId::Authored(id.to_owned()));
    }
    require_faithful(&game);
    let names = gather(&game).0.into_keys();
    let placed = names.filter(|name| name.starts_with("area/") && V1.lists(name));
    assert_eq!(placed.count(), 33, "each that schema_v1.txt lists");
}

#[test]
fn a_designers_additions_change_no_code_and_are_kept_by_name() {
    let mut files = Files::built_in();
    for (path, from, to) in [
        (
            "assets/upgrades.json",
            "[",
            r#"[{"id": "waders", "effect": "speed", "percent": 5},"#,
        ),
        (
            "assets/text/en/wares.json",
            "{",
            r#"{"ware.waders": "W", "ware.waders.about": "W","#,
        ),
        ("assets/tools.json", "\"levels\": 3", "\"levels\": 9"),
        (
            "assets/pools.json",
            "\"gallons\": 1200",
            "\"gallons\": 1201",
        ),
    ] {
        let text = files.text(path).unwrap();
        assert!(text.contains(from), "{path}");
        files = files.with(path, text.replacen(from, to, 1));
    }
    let modded = Arc::new(Content::load(&files).unwrap());
    let old = random_game("maze:8", 2);
    let opened = decode(&modded, &encode_short(&old)).unwrap();
    assert_eq!(gather(&opened), gather(&old));

    let mut state = opened.state().clone();
    state
        .levels
        .extend([("waders".into(), 1), ("hands".into(), 9)]);
    state.pools.get_mut("puddle").unwrap().drained = Water(600_500);
    let game = Game::resume(modded, state).unwrap();
    require_faithful(&game);
    let unmodded = decode(&CONTENT, &encode_short(&game)).unwrap();
    assert_eq!(unmodded.state().levels["waders"], 1);
}

fn refusal(fields: Fields) -> String {
    decode(&CONTENT, &from_digits(&LATEST.pack(fields)))
        .unwrap_err()
        .to_string()
}

#[test]
fn a_true_checksum_lets_no_impossible_value_in() {
    let fields = gather(&random_game("maze:13", 1));
    for (name, value, cause) in [
        ("below/maze", 1_000_000, "below/maze"),
        ("endless/reached", 1_000_000, "endless/reached"),
        ("game/seed", 1_u64 << 32, "game/seed"),
        ("game/character", 3, "game/character"),
        ("game/money_zeros", 20, "game/money_zeros"),
        ("level/bucket", 99, "levels.bucket"),
        ("pool/puddle/gallons", 1 << 50, "pools.puddle.drained"),
        ("hero/gold", 999_999, "gold"),
        ("pack/tea", 1 << 20, "pack/tea"),
        ("quest/urn", 3, "quest/urn"),
    ] {
        let mut forged = fields.clone();
        forged.note(name, value);
        assert!(refusal(forged).contains(cause), "{name}");
    }
    for name in fields.0.keys() {
        let mut forged = fields.clone();
        forged.note(name, u64::MAX);
        assert!(refusal(forged).contains("must be from"), "{name}");
    }
}

#[test]
fn the_endless_mazes_keep_their_depth_and_their_sluices() {
    let mut state = random_game("maze:40", 1).state().clone();
    state.underworks.forgotten_sluices = 5;
    for number in [37, 39] {
        let spent = crate::underworks::state::MazeRecord::spent();
        state.underworks.mazes.insert(number, spent);
    }
    let game = Game::resume(CONTENT.clone(), state).unwrap();
    require_faithful(&game);
    let kept = decode(&CONTENT, &encode_short(&game)).unwrap();
    assert_eq!(kept.underworks().current_maze(), Some(STORY_MAZES + 15));
}

#[test]
fn an_event_whose_fight_is_under_way_is_still_to_come() {
    let map = "areas: [{ id: hall, tilesetId: cave, grid: ['...', '.'], \
        playerSpawn: { x: 0, y: 0, direction: east }, eventAreas: [{ id: trap, x: 1, y: 0, \
        width: 1, height: 1, events: [{ id: alarm, trigger: on-enter, oneTime: true, \
        actions: [{ type: StartEncounter, encounterId: leeches }] }] }] }]";
    let files = Files::built_in().with("assets/areas/hall.yaml", map);
    let mut game = Game::new(Arc::new(Content::load(&files).unwrap()), "")
        .started_at("area:hall")
        .unwrap();
    let hall = AreaId::Authored("hall".into());
    (0..30).for_each(|_| game.tick(crate::underworks::Button::Forward.input()));
    assert!(game.underworks().fight().is_some());
    let areas = &game.underworks().rpg().areas;
    assert_eq!(areas.values().flat_map(|it| &it.fired).count(), 1);
    let kept = decode(game.content(), &encode_short(&game)).unwrap();
    assert_eq!(kept.underworks().flags_in(&hall), [""; 0]);
}

#[test]
fn a_game_with_too_many_names_gets_a_full_code() {
    let mut state = state_at(0);
    let setting = crate::content::underworks::placements::Setting::Text("x".repeat(3_000));
    state
        .underworks
        .dwellers
        .variables
        .insert("essay".into(), setting);
    let game = Game::resume(CONTENT.clone(), state).unwrap();
    assert_eq!(encode_short(&game), encode_full(game.state()));
}

#[test]
fn the_schemas_never_change() {
    let schemas = [
        include_str!("../code/short/schema_v1.txt"),
        include_str!("../code/short/schema_v2.txt"),
        include_str!("../code/short/schema_v3.txt"),
    ];
    let sums = schemas.map(|text| {
        let schema: String = text.lines().filter(|line| !line.starts_with('#')).collect();
        crc32fast::hash(schema.as_bytes())
    });
    assert_eq!(sums, [1_552_476_193, 3_727_679_202, 2_474_667_089]);
}

#[test]
fn finds_taken_in_order_and_a_building_take_a_few_bits() {
    let length = |names: &[&str]| {
        let mut fields = Fields::default();
        (names.iter().chain(&["endless/reached"])).for_each(|&name| fields.note(name, true));
        LATEST.pack(fields).len()
    };
    let reached = [
        "pool/pond/find/cone",
        "pool/pond/find/kite",
        "pool/pond/find/bottle",
        "level/windmill",
    ];
    assert!(length(&reached) <= length(&[]) + 2);
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn a_random_game_keeps_its_progress_and_gains_nothing(start in select(starts()), seed: u32) {
        let mut game = random_game(&start, seed);
        Monkey::new(seed).play(&mut game, 1_500);
        require_faithful(&game);
    }

    #[test]
    fn no_sluice_is_gained_anywhere_in_the_endless_mazes(
        open in prop::collection::vec(any::<bool>(), 1..5),
        here: prop::sample::Index,
        forgotten in 0..2_u32,
    ) {
        let first = STORY_MAZES + 2;
        let mut state = random_game(&format!("maze:{first}"), 1).state().clone();
        for (number, &is_open) in (first..).zip(&open) {
            let record = state.underworks.mazes.entry(number).or_default();
            (record.done, record.mechanisms.sluice_open) = (true, is_open);
        }
        state.underworks.forgotten_sluices = forgotten;
        let mut game = Game::resume(CONTENT.clone(), state).unwrap();
        let maze = AreaId::Maze(first + here.index(open.len()) as u32);
        game.go_to(maze).unwrap();
        let kept = decode(&CONTENT, &encode_short(&game)).unwrap();
        prop_assert_eq!(kept.underworks().open_sluices().count(), game.underworks().open_sluices().count());
    }

    #[test]
    fn any_fields_are_packed_exactly(
        values in prop::collection::btree_map(
            "game/seed|hero/xp|cleared/[6-9]|level/(windmill|duck_farm)|.{0,9}",
            prop_oneof![Just(1), 1_u64..],
            0..9,
        ),
    ) {
        let fields = Fields(values);
        prop_assert_eq!(LATEST.unpack(&LATEST.pack(fields.clone())), Ok(fields));
    }

    #[test]
    fn any_digits_with_a_true_checksum_are_refused_or_playable(digits in "[0-9A-Za-z]{0,70}") {
        if let Ok(mut game) = decode(&CONTENT, &from_digits(&digits)) {
            Monkey::new(1).play(&mut game, 40);
            prop_assert_eq!(load(to_json(game.state())).err(), None);
        }
    }
}
