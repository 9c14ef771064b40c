//! Puts the core's phrases into the player's language, through Godot's translation server.

use std::collections::BTreeMap;

use bailiwick_core::phrase::Phrase;
use godot::classes::{Translation, TranslationServer};
use godot::prelude::*;

use crate::{controls, settings};

/// Makes English available to `tr` and to every Control.
pub fn install(english: &BTreeMap<String, String>) {
    let mut translation = Translation::new_gd();
    translation.set_locale("en");
    for (key, text) in english {
        translation.add_message(key, text);
    }
    TranslationServer::singleton().add_translation(&translation);
}

/// A phrase as the player reads it, with placeholders such as `{use}` turned into their buttons.
pub fn say(phrase: &Phrase) -> String {
    let toggles = settings::current().toggle_scoop;
    phrase.render(&|key| {
        // Text that says to hold a button has a twin for those who toggle it.
        let twin = toggles.then(|| lookup(&format!("{key}.toggle"))).flatten();
        controls::name_buttons(
            twin.or_else(|| lookup(key))
                .unwrap_or_else(|| key.to_owned()),
        )
    })
}

/// The text of a key as it stands in the translation, if it is there.
pub fn lookup(key: &str) -> Option<String> {
    Some(TranslationServer::singleton().translate(key).to_string()).filter(|text| text != key)
}

/// The text of a key that takes no arguments.
pub fn text(key: &str) -> String {
    say(&Phrase::new(key))
}
