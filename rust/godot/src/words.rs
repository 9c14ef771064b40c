//! Puts the core's phrases into the player's language, through Godot's translation server.

use std::collections::BTreeMap;

use bailiwick_core::phrase::Phrase;
use godot::classes::{Translation, TranslationServer};
use godot::prelude::*;

use crate::controls;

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
    phrase.render(&|key| {
        controls::name_buttons(TranslationServer::singleton().translate(key).to_string())
    })
}

/// The text of a key that takes no arguments.
pub fn text(key: &str) -> String {
    say(&Phrase::new(key))
}
