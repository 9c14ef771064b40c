//! Tools, enemies and people that load, but lack a picture, a word or a number.

use super::{Sprites, pictures};
use crate::content::{Content, ContentError, Files, TOOLS};

const HERO: &str = "assets/underworks/hero.json";
const COMBAT: &str = "assets/underworks/combat.json";
const PEOPLE: &str = "assets/underworks/people.json";

/// What the entries of a game that loads still lack.
pub fn entries(files: &Files, sprites: &Sprites, content: &Content) -> Vec<ContentError> {
    let data = &content.underworks.almanac;
    let mut faults = Vec::new();
    for (index, tool) in content.tools.iter().enumerate() {
        // The first tool is bare hands, which are part of the player's picture.
        let folders: &[&str] = if index == 0 {
            &["icon"]
        } else {
            &["icon", "tool"]
        };
        for name in folders.iter().map(|folder| format!("{folder}/{}", tool.id)) {
            if !sprites.contains_key(&name) {
                let cause = format!("there is no sprite \"{name}\"");
                faults.push(ContentError::new(TOOLS, format!("[{index}].id"), cause));
            }
        }
        let twin = format!("ware.{}.prompt.toggle", tool.id);
        if !tool.technique.traits().keeps_a_beat && !content.english.contains_key(&twin) {
            faults.push(ContentError::new(
                TOOLS,
                format!("[{index}].id"),
                unworded(&twin),
            ));
        }
        if !data.hero.tools.contains_key(&tool.id) {
            let cause = format!("does not say what \"{}\" adds to a blow", tool.id);
            faults.push(ContentError::new(HERO, "tools", cause));
        }
    }
    let mut figure = |file, field: String, sprite: String, keys: Vec<String>| {
        if let Some(cause) = pictures::fault_of(files, sprites, &sprite) {
            faults.push(ContentError::new(file, format!("{field}.sprite"), cause));
        }
        for key in keys
            .iter()
            .filter(|key| !content.english.contains_key(*key))
        {
            faults.push(ContentError::new(file, &field, unworded(key)));
        }
    };
    for (id, kind) in &data.bestiary.kinds {
        let mut keys = vec![format!("foe.{id}"), format!("foe.{id}.hint")];
        keys.extend((kind.attacks.iter()).map(|attack| format!("intent.{}", attack.shape.id())));
        figure(
            COMBAT,
            format!("kinds.{id}"),
            data.bestiary.sprite(id),
            keys,
        );
    }
    for id in data.cast.people.keys() {
        let keys = vec![format!("person.{id}"), format!("person.{id}.text")];
        figure(PEOPLE, format!("people.{id}"), data.cast.sprite(id), keys);
    }
    faults
}

fn unworded(key: &str) -> String {
    format!("assets/text/en has no key \"{key}\"")
}
