//! What the tests of saves share.

mod codes;
mod costs;
mod edits;
mod files;
mod frozen;
mod games;
mod monkey;
mod short;

use std::sync::{Arc, LazyLock};

use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

use super::*;
use crate::content::{Content, Files};
use crate::game::{Game, State};

pub(super) static CONTENT: LazyLock<Arc<Content>> =
    LazyLock::new(|| Arc::new(Content::load(&Files::built_in()).unwrap()));

/// The same cases on every run.
pub(super) fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(0xBA11),
        failure_persistence: None,
        ..Config::default()
    }
}

/// A new game with its clock at `ticks`, which tells one save from the next.
pub(super) fn state_at(ticks: u64) -> State {
    let mut state = Game::new(CONTENT.clone(), "reeds").state().clone();
    state.ticks = ticks;
    state
}

fn load(bytes: impl AsRef<[u8]>) -> Result<State, SaveError> {
    from_bytes(&CONTENT, bytes.as_ref()).map(|game| game.state().clone())
}

/// The save as someone would edit it: without its checksum.
fn editable(state: &State) -> Value {
    let mut save: Value = serde_json::from_str(&to_json(state)).unwrap();
    save.as_object_mut().unwrap().remove("checksum");
    save
}

/// Each way in which files are found damaged, by name.
pub(super) fn damaged_copies(state: &State) -> Vec<(&'static str, Vec<u8>)> {
    let text = to_json(state);
    let edit = |field: &str, value: Value| {
        let mut save = editable(state);
        save[field] = value;
        save.to_string().into_bytes()
    };
    let half = &text.as_bytes()[..text.len() / 2];
    vec![
        ("empty", vec![]),
        ("zero-filled", vec![0; text.len()]),
        ("cut", half.into()),
        ("half zeros", [half, &vec![0; half.len()]].concat()),
        ("written twice", text.repeat(2).into()),
        ("not an object", "[1, 2]".into()),
        ("another program's", "{\"volume\": 3}".into()),
        ("only a version", "{\"version\": 1}".into()),
        ("version 0", edit("version", 0.into())),
        ("wrongly typed", edit("money", "lots".into())),
        ("out of range", edit("money", (-1).into())),
        ("null", edit("ticks", Value::Null)),
        ("unknown field", edit("mony", 5.into())),
        (
            "a digit added",
            text.replacen("\"ticks\": ", "\"ticks\": 1", 1).into(),
        ),
    ]
}

/// A save as a later build might write it.
pub(super) fn newer_save() -> String {
    let mut save = editable(&state_at(9));
    save["version"] = (VERSION + 1).into();
    save["weather"] = "hail".into();
    save.to_string()
}

pub(super) const NEWER: SaveError = SaveError::Newer {
    version: VERSION + 1,
    known: VERSION,
};
