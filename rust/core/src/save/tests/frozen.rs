//! Saves and codes that earlier builds wrote, in tests/saves. See docs/saves.md.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::json;

use super::monkey::games_in_progress;
use super::*;
use crate::balance::{play_tick, simulate};
use crate::bot::{Bot, SEED, Strategy};
use crate::caves::Visit;
use crate::event::Milestone;
use crate::movement::Body;
use crate::parse;
use crate::units::{Water, ticks};
use crate::water::Volumes;

/// The newest save version that players have.
const LAST_RELEASED: u64 = 2;

fn folder(version: u64) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../../tests/saves/v{version}"))
}

/// Writes a save and both codes of each game into a folder that must not exist yet.
fn freeze(dir: &Path, games: impl Iterator<Item = (String, Game)>) {
    fs::create_dir_all(dir.parent().unwrap()).unwrap();
    fs::create_dir(dir).expect("a version is frozen only once");
    for (start, game) in games {
        let path = dir.join(start.replace(':', "-"));
        fs::write(path.with_extension("json"), to_json(game.state())).unwrap();
        fs::write(path.with_extension("code"), code::encode_full(game.state())).unwrap();
        // A short code holds less than its save, so it has an expectation of its own.
        let short = code::encode_short(&game);
        let held = code::decode(&CONTENT, &short).unwrap();
        let path = PathBuf::from(format!("{}-short", path.display()));
        fs::write(path.with_extension("code"), short).unwrap();
        fs::write(path.with_extension("json"), to_json(held.state())).unwrap();
    }
}

/// Whether a save holds all that is `expected` and nothing more, but for fields, pools and caves that
/// have been added to the game since. Those must be as in a new game, or else blank.
fn holds_just(save: &Value, expected: &Value, new_game: &Value) -> bool {
    let (Value::Object(fields), Value::Object(wanted)) = (save, expected) else {
        return parse::value(save.to_string().as_bytes()).as_ref() == Ok(expected);
    };
    let is_right = |(key, value): (&String, &Value)| match (wanted.get(key), new_game.get(key)) {
        (Some(wanted), _) => holds_just(value, wanted, &new_game[key]),
        // A new cave has opened if its pool has fallen far enough.
        (None, Some(untouched)) if value.get("unlocked").is_some() => {
            let mut untouched = untouched.clone();
            untouched["unlocked"] = value["unlocked"].clone();
            *value == untouched
        }
        (None, Some(untouched)) => value == untouched,
        (None, None) => json!([0, false, null, "", [], {}])
            .as_array()
            .unwrap()
            .contains(value),
    };
    wanted.keys().all(|key| fields.contains_key(key)) && fields.iter().all(is_right)
}

#[test]
fn what_was_added_since_may_only_be_untouched() {
    let (expected, new_game) = (json!({"a": {"b": 1}}), json!({"a": {"b": 0}, "c": 5}));
    let verdicts = [
        json!({"a": {"b": 1, "d": []}, "c": 5}),
        json!({"a": {"b": 1}, "c": 6}),
        json!({"a": {"b": 1, "d": 1}}),
        json!({"a": {"b": 2}}),
        json!({"a": {}}),
    ]
    .map(|save| holds_just(&save, &expected, &new_game));
    assert_eq!(verdicts, [true, false, false, false, false]);
}

/// Adds to an expectation what follows from the pools' shapes as they are today. Where a save has no
/// pockets, the water lies level and only a dry pool's finale is over. A player in mud or rock is lifted out.
fn follow_the_ground(expected: &mut Value, game: &Game) {
    for (index, pool) in CONTENT.pools.iter().enumerate() {
        if let Some(Value::Object(saved)) = expected["pools"].get_mut(&pool.id) {
            let left = pool.gallons - Water(saved["drained"].as_u64().unwrap());
            let level = Volumes::level(game.pools().network(index), left);
            saved.entry("pockets").or_insert(json!(level));
            saved
                .entry("finale_seen")
                .or_insert(json!(left == Water::ZERO));
        }
    }
    // A cave that was saved with no water, or with other water than it now holds, is as on going in.
    let visit = serde_json::from_value::<Visit>(expected["visit"].clone()).ok();
    if game.caves().current().is_some()
        && visit.is_none_or(|it| !it.fits(game.layout(), &CONTENT.tuning.caving))
    {
        expected["visit"] = json!(Visit::begin(&game.layout().cavern));
        let mut switches: BTreeSet<String> =
            serde_json::from_value(expected["switches"].clone()).unwrap();
        let (by_water, names) = (
            game.visit().switched_by_water(),
            game.layout().switches.iter(),
        );
        switches.extend(
            names
                .zip(0..)
                .filter(|(_, bit)| by_water >> bit & 1 == 1)
                .map(|(name, _)| name.clone()),
        );
        expected["switches"] = json!(switches);
    }
    let feet = serde_json::from_value(expected["body"]["feet"].clone()).unwrap();
    let (world, now) = (game.surroundings(), game.state().body.feet);
    if game.underworks().area().is_none() && !world.fits(feet) && world.fits(now) && now.x == feet.x
    {
        let at_rest = serde_json::to_vec(&Body::at(now)).unwrap();
        expected["body"] = parse::value(&at_rest).unwrap();
    }
}

fn files_in(dir: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(dir).expect("every version is frozen; see docs/saves.md");
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    assert!(!paths.is_empty());
    paths
}

fn open(path: &Path) -> Option<Game> {
    let bytes = fs::read(path).unwrap();
    match path.extension().unwrap().to_str() {
        Some("code") => code::decode(&CONTENT, &parse::text(&bytes).unwrap()).ok(),
        _ => from_bytes(&CONTENT, &bytes).ok(),
    }
}

/// The names of the files in `dir` that do not open as what is expected of them.
fn misread(dir: &Path) -> Vec<String> {
    let is_misread = |path: &&PathBuf| {
        let mut expectations = ["expected", "json"]
            .map(|end| path.with_extension(end))
            .into_iter();
        let expected = expectations.find_map(|path| fs::read(path).ok()).unwrap();
        let (mut expected, new_game) = (parse::value(&expected).unwrap(), editable(&state_at(0)));
        expected
            .as_object_mut()
            .unwrap()
            .retain(|key, _| key != "version" && key != "checksum");
        if path.to_string_lossy().ends_with("-short.code") {
            // It holds no pockets. Those in its expectation were laid level in the pools of its day.
            let pools = expected["pools"].as_object_mut().unwrap().values_mut();
            pools.for_each(|pool| _ = pool.as_object_mut().unwrap().remove("pockets"));
        }
        !open(path).is_some_and(|game| {
            follow_the_ground(&mut expected, &game);
            holds_just(&editable(game.state()), &expected, &new_game)
        })
    };
    let name = |path: &PathBuf| path.file_name().unwrap().to_string_lossy().into_owned();
    files_in(dir).iter().filter(is_misread).map(name).collect()
}

#[test]
fn every_frozen_file_opens_whole() {
    for version in 1..=VERSION {
        assert_eq!(misread(&folder(version)), [""; 0], "version {version}");
    }
}

fn reaches_the_ending(mut game: Game) -> bool {
    let mut bot = Bot::new(Strategy::NoMazes);
    (0..ticks(2.0 * 3_600.0)).any(|_| {
        play_tick(&mut bot, &mut game);
        game.drain_events();
        Milestone::Ending.is_reached(&game)
    })
}

#[test]
#[ignore = "plays dozens of games"]
fn every_released_file_can_be_played_to_the_ending() {
    let mut seen = BTreeSet::new();
    let mut files = Vec::from_iter((1..=LAST_RELEASED).flat_map(|it| files_in(&folder(it))));
    // A save and its full code hold the same game.
    files.retain(|path| seen.insert(to_json(open(path).unwrap().state())));
    println!("{} different games", files.len());
    let is_stuck = |path: &&PathBuf| !reaches_the_ending(open(path).unwrap());
    let stuck = std::thread::scope(|scope| {
        let halves = [0, 1].map(|first| {
            let half = files.iter().skip(first).step_by(2);
            scope.spawn(move || Vec::from_iter(half.filter(is_stuck)))
        });
        halves.map(|it| it.join().unwrap()).concat()
    });
    assert!(stuck.is_empty(), "{stuck:#?}");
}

#[test]
fn a_frozen_file_that_opens_differently_is_noticed() {
    let scratch = tempfile::tempdir().unwrap();
    let dir = scratch.path().join("v");
    freeze(&dir, games_in_progress());
    assert_eq!(misread(&dir), [""; 0]);
    fs::write(dir.join("pool-pond.expected"), to_json(&state_at(1))).unwrap();
    assert_eq!(misread(&dir), ["pool-pond.code", "pool-pond.json"]);
}

#[test]
#[ignore = "writes to tests/saves"]
fn freeze_this_version() {
    let kept = ["maze_done:13", "ending"];
    let mut played = Vec::new();
    simulate(
        CONTENT.clone(),
        SEED,
        Strategy::Sensible,
        |milestone, game| {
            let name = milestone.to_string();
            played.extend(kept.contains(&name.as_str()).then(|| (name, game.clone())));
        },
    );
    freeze(&folder(VERSION), games_in_progress().chain(played));
    assert_eq!(misread(&folder(VERSION)), [""; 0]);
}
