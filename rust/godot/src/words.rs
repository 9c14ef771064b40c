//! Puts the core's phrases into the player's language, through Godot's translation server.

use bailiwick_core::phrase::Phrase;
use bailiwick_core::settings::Device;
use godot::classes::TranslationServer;
use godot::obj::Singleton;

use crate::{browser, controls, language, settings};

/// A phrase as the player reads it, with placeholders such as `{use}` turned into their buttons.
pub fn say(phrase: &Phrase) -> String {
    // Text may have a twin for those who toggle instead of holding, who touch, or who use a pad or a browser.
    let twins = [
        ("toggle", settings::current().toggle_scoop),
        ("touch", controls::is_touched()),
        ("pad", controls::device() == Device::Pad),
        ("web", browser::IS_HERE),
    ];
    phrase.render_in(&|key| {
        let wanted = twins.iter().filter(|(_, applies)| *applies);
        let mut named = wanted.map(|(ending, _)| format!("{key}.{ending}"));
        let twin = named.find(|twin| lookup(twin).is_some());
        let key = twin.as_deref().unwrap_or(key);
        let text = lookup(key).unwrap_or_else(|| key.to_owned());
        // Only plurals depend on the language, and much text is said on every frame.
        let language = text.contains('|').then(|| language::of_key(key));
        (controls::name_buttons(text), language.unwrap_or_default())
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
