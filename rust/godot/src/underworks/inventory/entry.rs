//! One thing that the inventory lists, whichever page it is on.

use bailiwick_core::phrase::Phrase;
use bailiwick_core::underworks::UnderworksCommand;

use crate::words::say;

#[derive(Default)]
pub struct Entry {
    /// The name of its icon or sprite.
    pub picture: String,
    pub name: String,
    pub detail: String,
    /// A count in the corner of a cell, or the figure at the end of a row.
    pub figure: String,
    /// Whether it is equipped or worn.
    pub is_on: bool,
    pub command: Option<UnderworksCommand>,
    /// What choosing it does, or why it cannot be chosen.
    pub advice: String,
    /// Its place among the things that a quick slot can hold.
    pub quick_item: Option<usize>,
}

impl Entry {
    /// Described by the text whose key is its name's and `.text`.
    pub fn new(picture: impl Into<String>, name: &Phrase) -> Self {
        let detail = Phrase {
            key: format!("{}.text", name.key),
            ..name.clone()
        };
        Self {
            picture: picture.into(),
            name: say(name),
            detail: say(&detail),
            ..Self::default()
        }
    }

    pub fn counted(self, figure: impl ToString) -> Self {
        let figure = figure.to_string();
        Self { figure, ..self }
    }

    pub fn doing(self, command: UnderworksCommand, words: Phrase) -> Self {
        Self {
            command: Some(command),
            advice: say(&crate::underworks::prompt(words)),
            ..self
        }
    }

    pub fn barred(self, objection: Option<Phrase>) -> Self {
        match objection {
            None => self,
            Some(objection) => Self {
                command: None,
                advice: say(&objection),
                ..self
            },
        }
    }
}
