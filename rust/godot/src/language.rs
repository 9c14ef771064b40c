//! The languages on offer, and which is shown. Godot's translation server holds them all, whether
//! they came from a folder of `assets/text` or from the project's own translations.

use bailiwick_core::content::{Content, Files, Language};
use godot::classes::{Translation, TranslationServer};
use godot::prelude::*;

use crate::words;

const ENGLISH: &str = "en";

/// Makes every folder of `assets/text` available to `tr` and to every Control.
pub fn install(files: &Files) {
    let (languages, faults) = Language::all(files);
    for fault in faults {
        godot_warn!("{fault}");
    }
    for language in languages {
        let mut translation = Translation::new_gd();
        translation.set_locale(&language.code);
        for (key, text) in &language.text {
            translation.add_message(key, text);
        }
        TranslationServer::singleton().add_translation(&translation);
    }
}

/// Adds the English that is in no folder, because it was written in the inspector.
pub fn add_english(content: &Content) {
    if let Some(mut english) = TranslationServer::singleton().get_translation_object(ENGLISH) {
        (content.english.iter()).for_each(|(key, text)| english.add_message(key, text));
    }
}

/// The code of each language that has any text, in order.
pub fn offered() -> Vec<String> {
    let loaded = TranslationServer::singleton().get_loaded_locales();
    let mut codes = Vec::from_iter(loaded.as_slice().iter().map(GString::to_string));
    codes.sort();
    codes.dedup();
    codes
}

/// The language nearest to the locale, or else English.
pub fn shown() -> String {
    let server = TranslationServer::singleton();
    let locale = server.get_locale();
    let nearness = |code: &String| server.compare_locales(code, &locale);
    let near = offered().into_iter().filter(|code| nearness(code) > 0);
    near.max_by_key(nearness).unwrap_or(ENGLISH.to_owned())
}

/// The language that a key's text is in: English stands in for what another lacks.
pub fn of_key(key: &str) -> String {
    let server = TranslationServer::singleton();
    let translations = server.find_translations(&server.get_locale(), false);
    let is_translated = (translations.iter_shared()).any(|it| !it.get_message(key).is_empty());
    if is_translated {
        shown()
    } else {
        ENGLISH.to_owned()
    }
}

/// What the shown language calls itself. Where no text says, it is the engine's English name.
pub fn name() -> String {
    let code = shown();
    let named = |code: &str| words::lookup(&format!("language.{code}"));
    let regional = || {
        let (language, region) = code.split_once('_')?;
        Some(format!("{} ({region})", named(language)?))
    };
    let in_english = || TranslationServer::singleton().get_locale_name(&code);
    (named(&code).or_else(regional)).unwrap_or_else(|| in_english().to_string())
}
