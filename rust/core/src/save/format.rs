//! The save file: one JSON object holding a version, a checksum and the state's own fields.

use std::sync::Arc;

use serde::Serialize;
use serde_json::{Map, Value};

use super::{SaveError, checksum, migrations};
use crate::content::Content;
use crate::game::{Game, State};
use crate::parse::{self, ReadError};

/// Turns the fields of one version into those of the next. It must cope with any JSON.
type Migration = fn(&mut Map<String, Value>) -> Result<(), ReadError>;

/// The first entry turns version 1 into version 2, and so on. Adding one raises [`VERSION`].
const MIGRATIONS: &[Migration] = &[
    migrations::add_underworks,
    migrations::add_lifts_and_flags,
    migrations::add_pockets,
    migrations::count_truce_in_steps,
];

/// The version of the saves that this build writes.
pub const VERSION: u64 = MIGRATIONS.len() as u64 + 1;

const ALWAYS_JSON: &str = "a state holds only what JSON can";

#[derive(Serialize)]
struct Envelope<'a> {
    version: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    checksum: Option<String>,
    #[serde(flatten)]
    state: &'a State,
}

impl<'a> Envelope<'a> {
    fn of(state: &'a State) -> Self {
        Self {
            version: VERSION,
            checksum: None,
            state,
        }
    }
}

/// The text of a save file.
pub fn to_json(state: &State) -> String {
    // Summed as it will be read back: an `f32` is written in fewer digits than it widens to.
    let read_back = serde_json::from_str(&to_compact_json(state)).expect(ALWAYS_JSON);
    let envelope = Envelope {
        checksum: Some(checksum::of(&read_back)),
        ..Envelope::of(state)
    };
    serde_json::to_string_pretty(&envelope).expect(ALWAYS_JSON) + "\n"
}

/// The save on one line and with no checksum, for a code, which has its own.
pub(super) fn to_compact_json(state: &State) -> String {
    serde_json::to_string(&Envelope::of(state)).expect(ALWAYS_JSON)
}

/// Reads, migrates and checks a save file. One with no checksum is taken as edited by hand.
pub fn from_bytes(content: &Arc<Content>, bytes: &[u8]) -> Result<Game, SaveError> {
    read(content, bytes, false)
}

/// Reads the save in a full code, whose own checksum has shown that the game wrote it.
pub(super) fn from_code(content: &Arc<Content>, json: &str) -> Result<Game, SaveError> {
    read(content, json.as_bytes(), true)
}

fn read(content: &Arc<Content>, bytes: &[u8], is_from_code: bool) -> Result<Game, SaveError> {
    let mut save = parse::value(bytes)?;
    let stated_sum = save
        .as_object_mut()
        .and_then(|fields| fields.remove("checksum"));
    let sum_holds = stated_sum.map(|sum| sum == checksum::of(&save));
    let resume = if sum_holds.unwrap_or(is_from_code) {
        Game::resume
    } else {
        Game::resume_edited
    };
    let game = migrate(&mut save, MIGRATIONS)
        .and_then(|()| Ok(resume(content.clone(), parse::from_value(save)?)?))
        .map_err(|error| match error {
            SaveError::Damaged(fault) => parse::with_line(fault, bytes).into(),
            other => other,
        })?;
    // Last, because every other refusal can say where the fault is.
    match sum_holds {
        Some(false) => Err(SaveError::Altered),
        _ => Ok(game),
    }
}

/// Takes the version out of `save` and brings the rest up to date.
fn migrate(save: &mut Value, migrations: &[Migration]) -> Result<(), SaveError> {
    let fault = |cause| ReadError::new("version", cause);
    let fields = save
        .as_object_mut()
        .ok_or_else(|| ReadError::new("", "a save is a JSON object, and this is not"))?;
    let version = fields
        .remove("version")
        .ok_or_else(|| fault("missing, so this may not be a Bailiwick save"))?
        .as_u64()
        .filter(|&version| version >= 1)
        .ok_or_else(|| fault("expected a whole number, 1 or more"))?;
    let known = migrations.len() as u64 + 1;
    if version > known {
        return Err(SaveError::Newer { version, known });
    }
    for migration in &migrations[version as usize - 1..] {
        migration(fields)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_save_goes_through_each_later_migration_in_order() {
        fn append(fields: &mut Map<String, Value>, step: &str) -> Result<(), ReadError> {
            fields["steps"] = format!("{}{step}", fields["steps"].as_str().unwrap()).into();
            Ok(())
        }
        let chain: &[Migration] = &[|save| append(save, "2"), |save| append(save, "3")];
        let migrated = |version: u64| {
            let mut save = json!({"version": version, "steps": ""});
            migrate(&mut save, chain).map(|()| save)
        };
        assert_eq!(migrated(1), Ok(json!({"steps": "23"})));
        assert_eq!(migrated(2), Ok(json!({"steps": "3"})));
        assert_eq!(migrated(3), Ok(json!({"steps": ""})));
        let (version, known) = (4, 3);
        assert_eq!(migrated(4), Err(SaveError::Newer { version, known }));
    }
}
