//! The steps from each version of a save to the next.

use serde_json::{Map, Value, json};

use crate::character::Character;
use crate::reading::ReadError;
use crate::underworks::progress::Progress;

/// Version 2 has the Underworks, untouched, and a choice of character.
pub(super) fn add_underworks(fields: &mut Map<String, Value>) -> Result<(), ReadError> {
    for (field, value) in [
        ("character", json!(Character::default())),
        ("underworks", json!(Progress::default())),
    ] {
        if fields.insert(field.to_owned(), value).is_some() {
            return Err(ReadError::new(field, "is not part of a version 1 save"));
        }
    }
    if let Some(held) = fields.get_mut("held").and_then(Value::as_object_mut) {
        held.extend(
            ["strafe_left", "strafe_right"].map(|button| (button.to_owned(), json!(false))),
        );
    }
    Ok(())
}
