//! The languages of `assets/text`, where each folder is one.

use std::collections::BTreeMap;

use unic_langid::LanguageIdentifier;
use unicode_normalization::UnicodeNormalization;

use super::{ContentError, Files};

pub(crate) const TEXT_FOLDER: &str = "assets/text";

/// The words of one folder. A file that cannot be read costs only its own.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Language {
    /// Its code as Godot spells it, such as `fr` or `pt_BR`.
    pub code: String,
    /// The text of each key.
    pub text: BTreeMap<String, String>,
    /// The file that each key stands in.
    pub(crate) sources: BTreeMap<String, String>,
}

impl Language {
    /// Every language, English too, and why any file or folder was passed over.
    pub fn all(files: &Files) -> (Vec<Self>, Vec<ContentError>) {
        let (mut languages, mut faults) = (BTreeMap::new(), Vec::new());
        for path in files.list_deep(TEXT_FOLDER, "") {
            let place = path[TEXT_FOLDER.len() + 1..].split_once('/');
            let place = place.filter(|(_, name)| name.ends_with(".json") && !name.contains('/'));
            let Some((folder, _)) = place else {
                let cause = format!("is not read: words go in {TEXT_FOLDER}/LANGUAGE/NAME.json");
                faults.push(ContentError::new(&path, "", cause));
                continue;
            };
            let Some(code) = code_of(folder) else {
                let cause = "is not read: name a folder by its language's code, as fr or pt_BR";
                faults.push(ContentError::new(&path, "", cause));
                continue;
            };
            match files.json(&path) {
                Ok(words) => {
                    let language = languages.entry(code).or_insert_with_key(|it| Self::new(it));
                    faults.extend(language.add(&path, words));
                }
                Err(fault) => faults.push(fault),
            }
        }
        (languages.into_values().collect(), faults)
    }

    fn new(code: &str) -> Self {
        Self {
            code: code.to_owned(),
            text: BTreeMap::new(),
            sources: BTreeMap::new(),
        }
    }

    fn add(&mut self, path: &str, words: BTreeMap<String, String>) -> Vec<ContentError> {
        let mut faults = Vec::new();
        for (key, text) in words {
            if let Some(other) = self.sources.get(&key) {
                let cause = format!("{other} already has this key");
                faults.push(ContentError::new(path, key, cause));
            } else {
                self.sources.insert(key.clone(), path.to_owned());
                // The font has `é`, and no accent by itself to put over an `e`.
                self.text.insert(key, text.nfc().collect());
            }
        }
        faults
    }
}

fn code_of(folder: &str) -> Option<String> {
    let code: LanguageIdentifier = folder.parse().ok()?;
    // The standard reserves longer ones, so `french` would pass.
    (code.language.as_str().len() <= 3).then(|| code.to_string().replace('-', "_"))
}

/// Merges the files of one language in `assets/text`.
pub fn read_text(files: &Files, language: &str) -> Result<BTreeMap<String, String>, ContentError> {
    let mut all = Language::new(language);
    for path in files.list(&format!("{TEXT_FOLDER}/{language}"), ".json") {
        if let Some(fault) = all.add(&path, files.json(&path)?).into_iter().next() {
            return Err(fault);
        }
    }
    Ok(all.text)
}
