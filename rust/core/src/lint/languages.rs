//! Holds each translation to the English that it stands for.

use std::cell::LazyCell;
use std::collections::BTreeSet;

use crate::content::{Content, ContentError, Files, Language};
use crate::phrase::placeholders;
use crate::plural::Plurals;
use crate::settings::InputAction;

/// Names of keys, gamepad buttons and languages, which English need not have.
const OPEN_PREFIXES: [&str; 3] = ["key.", "pad.", "language."];

/// The mistakes in the folders of `assets/text`. A missing key is none: it is shown in English.
pub fn languages(files: &Files) -> Vec<ContentError> {
    let (languages, mut faults) = Language::all(files);
    let Some(english) = languages.iter().find(|language| language.code == "en") else {
        return faults;
    };
    // Loot and lore may have their English in a scene.
    let content = LazyCell::new(|| Content::load(files));
    for language in &languages {
        let examples = Plurals::of(&language.code).examples();
        for (key, text) in language.text.iter().filter(|(_, text)| !text.is_empty()) {
            let causes = match english.text.get(key) {
                Some(original) => [misnamed(text, original), miscounted(text, &examples)].concat(),
                None if OPEN_PREFIXES.iter().any(|open| key.starts_with(open)) => continue,
                None if content
                    .as_ref()
                    .is_ok_and(|it| it.english.contains_key(key)) =>
                {
                    continue;
                }
                None => vec!["English has no such key, so it is never shown".to_owned()],
            };
            let blame = |cause| ContentError::new(&language.sources[key], key.as_str(), cause);
            faults.extend(causes.into_iter().map(blame));
        }
    }
    faults
}

/// What the game fills in. Any text may name any button, so those are left out.
fn names(text: &str) -> BTreeSet<String> {
    let is_button = |name: &String| InputAction::ALL.iter().any(|it| it.placeholder == name);
    let names = placeholders(text).map(|(name, _)| format!("{{{name}}}"));
    names.filter(|name| !is_button(name)).collect()
}

fn misnamed(text: &str, original: &str) -> Vec<String> {
    let (given, wanted) = (names(text), names(original));
    let unknown = (given.difference(&wanted)).map(|it| format!("the English has no {it} to fill"));
    let missing = (wanted.difference(&given)).map(|it| format!("lacks the {it} of the English"));
    unknown.chain(missing).collect()
}

fn miscounted(text: &str, examples: &[u32]) -> Vec<String> {
    let wanted = examples.len();
    let cause = |(name, forms): (&str, Option<&str>)| {
        let given = forms?.split('|').count();
        // One more may follow, for fractions.
        if given > 1 && (wanted..=wanted + 1).contains(&given) {
            return None;
        }
        let numbers = Vec::from_iter(examples.iter().map(u32::to_string)).join("|");
        Some(match wanted {
            1 => format!("this language has no plural, so write the word for {{{name}:…}}"),
            _ => format!("{{{name}:…}} needs {wanted} forms, as for {numbers}, but has {given}"),
        })
    };
    placeholders(text).filter_map(cause).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const ENGLISH: &str = r#"{"hello": "Press {use}", "short": "{n} more {n:shard|shards}"}"#;

    fn with(path: &str, bytes: impl Into<Vec<u8>>) -> Files {
        let files = Files::default().with("assets/text/en/all.json", ENGLISH);
        files.with(&format!("assets/text/{path}"), bytes)
    }

    #[test]
    fn a_folder_is_a_language_however_its_files_were_saved() {
        let clean =
            "{\n\"hello\": \"« Cœur » {jump}\",\n\"short\": \"\",\n\"key.F1\": \"Aide\"\n}\n";
        let windows = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
        let wide = Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes));
        for bytes in [clean.into(), windows.into_bytes(), wide] {
            let files = with("FR-ca/menus.json", bytes);
            assert_eq!(languages(&files), []);
            let french = &Language::all(&files).0[1];
            assert_eq!(french.code, "fr_CA");
            assert_eq!(french.text["hello"], "« Cœur » {jump}");
        }
    }

    #[test]
    fn an_accent_saved_apart_from_its_letter_joins_it() {
        let files = with("fr/a.json", "{\"hello\": \"E\u{301}te\u{301}\"}");
        assert_eq!(Language::all(&files).0[1].text["hello"], "\u{c9}t\u{e9}");
    }

    #[test]
    fn each_mistake_is_named_with_its_file() {
        for (path, text, cause) in [
            ("fr/a.json", r#"{"helo": "Salut"}"#, "helo: English has no"),
            ("fr/a.json", r#"{"hello": "{utiliser}"}"#, "no {utiliser}"),
            ("fr/a.json", r#"{"short": "encore {n"}"#, "lacks the {n}"),
            ("pl/a.json", r#"{"short": "{n:a|b}"}"#, "as for 1|2|0"),
            ("ja/a.json", r#"{"short": "{n:a}"}"#, "has no plural"),
            ("fr/a.json", r#"{"hello": "Sal"#, "cut short"),
            ("en/b.json", r#"{"hello": "Hi"}"#, "en/all.json already"),
            ("french/a.json", "{}", "language's code"),
            ("fr.json", "{}", "is not read"),
            ("fr/a.json.txt", "{}", "is not read"),
        ] {
            let faults = languages(&with(path, text));
            assert_eq!(faults.len(), 1, "{text}: {faults:?}");
            assert_eq!(faults[0].file, format!("assets/text/{path}"));
            assert!(faults[0].to_string().contains(cause), "{}", faults[0]);
        }
    }

    #[test]
    fn a_broken_file_costs_only_its_own_words() {
        let files = with("fr/a.json", "{").with("assets/text/fr/b.json", r#"{"hello": "Salut"}"#);
        assert_eq!(Language::all(&files).0[1].text["hello"], "Salut");
    }
}
