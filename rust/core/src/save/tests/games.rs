//! Saves of games in progress, as they are and tampered with.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::json;

use super::monkey::{Monkey, games_in_progress, random_game, random_meeting, starts};
use super::*;
use crate::balance::play_tick;
use crate::bot::{Bot, SEED};
use crate::event::Milestone;
use crate::underworks::state::Interaction;
use crate::units::{Money, ticks};

static SAVES: LazyLock<Vec<Value>> = LazyLock::new(|| {
    let saves = games_in_progress().map(|(_, game)| editable(game.state()));
    saves.collect()
});

/// The JSON pointer of every value in `value`, and of `value` itself.
fn pointers(value: &Value) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Object(fields) => fields.iter().map(|(k, v)| (k.clone(), v)).collect(),
        Value::Array(items) => (0..).map(|i: u32| i.to_string()).zip(items).collect(),
        _ => Vec::new(),
    };
    let mut all = vec![String::new()];
    for (key, child) in children {
        all.extend(pointers(child).iter().map(|rest| format!("/{key}{rest}")));
    }
    all
}

/// Values at and past the edges of what a field like `value` can hold.
fn extremes(value: &Value) -> Vec<Value> {
    let choices = match value {
        Value::Number(_) => json!([
            -3,
            0,
            1,
            4_999,
            -4_999,
            1_000_000,
            i32::MIN,
            i32::MAX,
            u32::MAX,
            1_u64 << 53,
            u64::MAX,
            1e30,
            -1e300
        ]),
        Value::Bool(truth) => json!([!truth]),
        Value::String(_) => json!(["", "nowhere"]),
        _ => json!([[], ["nothing"], {}, null]),
    };
    serde_json::from_value(choices).unwrap()
}

/// A save may be refused. One that is accepted must be playable, and savable afterwards.
fn refused_or_playable(save: &[u8]) -> bool {
    let Ok(mut game) = from_bytes(&CONTENT, save) else {
        return false;
    };
    let mut monkey = Monkey::new(1);
    for _ in 0..2 {
        // What the screen asks for on every frame.
        let _ = (
            game.goal(),
            game.prompt(),
            game.shop().listings(),
            game.darkness(),
        );
        monkey.play(&mut game, 20);
    }
    let reloaded = load(to_json(game.state()));
    assert_eq!(reloaded.err(), None, "{}", String::from_utf8_lossy(save));
    true
}

#[test]
fn no_extreme_in_any_field_breaks_the_game() {
    let mut tried = std::collections::BTreeSet::new();
    let mut outcomes = Vec::new();
    for save in SAVES.iter() {
        // Each field once for each kind of place, since the rules that read it differ.
        let layer = save["place"]
            .as_object()
            .and_then(|place| place.keys().next());
        for pointer in pointers(save) {
            // One entry of a numbered list or map stands for the rest.
            let (parent, name) = pointer.rsplit_once('/').unwrap_or_default();
            if !tried.insert((layer, parent.replace(char::is_numeric, ""), name.to_owned())) {
                continue;
            }
            for extreme in extremes(save.pointer(&pointer).unwrap()) {
                let mut edited = save.clone();
                *edited.pointer_mut(&pointer).unwrap() = extreme;
                outcomes.push(refused_or_playable(edited.to_string().as_bytes()));
            }
        }
    }
    assert!(outcomes.contains(&true) && outcomes.contains(&false));
}

#[test]
fn a_field_out_of_range_is_named_in_a_file_and_in_a_code() {
    for (pointer, value, field) in [
        ("/ticks", json!(u64::MAX), "ticks"),
        ("/seed", json!(1_u64 << 32), "seed"),
        ("/body/feet/y", json!(i32::MIN), "body.feet.y"),
        ("/return_position/x", json!(1_000_000), "return_position.x"),
        ("/body/velocity/1", json!(1e300), "body.velocity[1]"),
        ("/body/remainder/1", json!(-1e30), "body.remainder[1]"),
        ("/stroke/gathered", json!(1e9), "stroke.gathered"),
        ("/stroke/needle", json!(-1), "stroke.needle"),
        ("/stroke/streak", json!(u32::MAX), "stroke.streak"),
        ("/place", json!({"underworks": -3}), "place.underworks"),
        ("/place", json!({"underworks": 1_000_000}), "place"),
    ] {
        let mut save = editable(&state_at(1));
        *save.pointer_mut(pointer).unwrap() = value;
        let from_code = code::decode(&CONTENT, &code::wrap(&save.to_string())).err();
        let Some(SaveError::Damaged(fault)) = &from_code else {
            panic!("{field} gave {from_code:?}");
        };
        assert_eq!(fault.field, field);
        assert_eq!(load(save.to_string()).err(), from_code);
    }
}

#[test]
fn passing_state_that_names_nothing_is_dropped() {
    for (pointer, value) in [
        ("/switches", json!(["nothing"])),
        ("/place", json!({"cave": "nowhere"})),
        ("/place", json!({"underworks": "nowhere"})),
        ("/screen", json!({"lore": "nothing"})),
        ("/screen", json!({"underworks": "hub"})),
    ] {
        let mut save = editable(&state_at(1));
        *save.pointer_mut(pointer).unwrap() = value;
        let opened = load(save.to_string()).unwrap();
        let held = Default::default();
        assert_eq!(State { held, ..opened }, state_at(1), "{pointer}");
    }
}

#[test]
fn extreme_seeds_and_balances_survive_exactly() {
    let seeds = [
        "18446744073709551617",
        "",
        "مستنقع 沼 🐊",
        "[b]\"{x}\"\\\n\0",
    ];
    let balances = [0, (1 << 53) + 1, 1 << 63, u64::MAX];
    for (seed, cents) in seeds.into_iter().zip(balances) {
        let mut state = Game::new(CONTENT.clone(), seed).state().clone();
        state.money = Money(cents);
        assert_eq!(load(to_json(&state)).as_ref(), Ok(&state));
        let pasted = code::decode(&CONTENT, &code::encode_full(&state)).unwrap();
        assert_eq!(*pasted.state(), state);
    }
}

/// The bot reaches what the monkey does not, and every state on its way must load unchanged.
fn reload_every_second_until(milestone: &Milestone) {
    let mut game = Game::new(CONTENT.clone(), SEED);
    let mut bot = Bot::default();
    for _ in 0..5 * 3_600 {
        (0..ticks(1.0)).for_each(|_| play_tick(&mut bot, &mut game));
        game.drain_events();
        let resumed = from_bytes(&CONTENT, to_json(game.state()).as_bytes()).unwrap();
        assert_eq!(resumed.state(), game.state());
        assert_eq!(resumed.stats(), game.stats());
        if milestone.is_reached(&resumed) {
            return;
        }
        game = resumed;
    }
    panic!("the bot did not reach {milestone} in five hours");
}

#[test]
fn the_first_cave_can_be_looted_reloading_every_second() {
    reload_every_second_until(&Milestone::CaveLooted(CONTENT.caves[0].id.clone()));
}

#[test]
#[ignore = "plays a whole game"]
fn the_game_can_be_finished_reloading_every_second() {
    reload_every_second_until(&Milestone::FullerEnding);
}

fn play_with_and_without_saves(
    mut straight: Game,
    seed: u32,
    leg_ticks: u32,
) -> Result<(), TestCaseError> {
    let mut interrupted = straight.clone();
    let mut monkey = Monkey::new(seed);
    for leg in 0..12 {
        let state = interrupted.state();
        let resumed = match leg {
            5 => code::decode(&CONTENT, &code::encode_full(state)),
            _ => from_bytes(&CONTENT, to_json(state).as_bytes()),
        };
        interrupted = resumed?;
        monkey.clone().play(&mut interrupted, leg_ticks);
        monkey.play(&mut straight, leg_ticks);
        prop_assert_eq!(interrupted.state(), straight.state());
        prop_assert_eq!(interrupted.drain_events(), straight.drain_events());
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn saving_and_loading_on_the_way_changes_nothing(start in select(starts()), seed: u32) {
        play_with_and_without_saves(random_game(&start, seed), seed, 37)?;
    }

    #[test]
    fn saving_and_loading_in_a_fight_or_a_talk_changes_nothing(
        area in select(&["tea_room", "guard_post", "records_office", "chart_room"][..]),
        is_fight: bool,
        seed: u32,
    ) {
        let game = random_meeting(area, seed, is_fight);
        let has_begun = match game.underworks().rpg().scene {
            Some(Interaction::Fight(_)) => is_fight,
            Some(Interaction::Talk { .. }) => !is_fight,
            _ => false,
        };
        prop_assert!(has_begun);
        play_with_and_without_saves(game, seed, 1 + seed % 60)?;
    }
}

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn no_mixture_of_saves_breaks_the_game(
        base: Index,
        grafts in prop::collection::vec(any::<(Index, Index)>(), 1..30),
    ) {
        let mut save = base.get(&SAVES).clone();
        // Fields near the top, where parts that depend on one another meet.
        let mut fields = pointers(&save);
        fields.retain(|pointer| (1..=2).contains(&pointer.matches('/').count()));
        for (donor, field) in grafts {
            let pointer = field.get(&fields);
            let graft = donor.get(&SAVES).pointer(pointer);
            if let (Some(field), Some(graft)) = (save.pointer_mut(pointer), graft) {
                *field = graft.clone();
            }
        }
        refused_or_playable(save.to_string().as_bytes());
    }

    #[test]
    fn no_scribble_on_a_save_breaks_the_game(
        base: Index,
        place: Index,
        erased in 0..4_usize,
        scribble in r#"[0-9]{1,12}|[-0-9e.,:"{}\[\]\\ ]{0,3}|.{1,2}"#,
    ) {
        let mut bytes = base.get(&SAVES).to_string().into_bytes();
        let start = place.index(bytes.len() - erased);
        bytes.splice(start..start + erased, scribble.bytes());
        refused_or_playable(&bytes);
    }

    #[test]
    fn arbitrary_text_is_no_code(pasted in "(BW[FS])?([0-9A-Za-z]{0,60}|.{0,20})") {
        let refusal = code::decode(&CONTENT, &pasted).err();
        prop_assert!(matches!(refusal, Some(SaveError::Code(_))));
    }
}
