//! The messages of the Underworks.

use std::collections::VecDeque;

use super::Context;
use crate::phrase::Phrase;

/// How many lines the log keeps.
const LOG_LINES: usize = 60;

/// What sort of news a line of the log is, and so its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// A step or turn. Each replaces the one before, so that walking does not bury the rest.
    Movement,
    Plain,
    Discovery,
    Success,
    Danger,
}

/// The latest messages, oldest first. It is not saved.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Log {
    pub lines: VecDeque<(Tone, Phrase)>,
    /// Goes up with every change.
    pub revision: u64,
}

impl Context<'_> {
    /// Adds a line to the log.
    pub(crate) fn note(&mut self, tone: Tone, phrase: Phrase) {
        let lines = &mut self.log.lines;
        lines.pop_back_if(|(tone, _)| *tone == Tone::Movement);
        lines.push_back((tone, phrase));
        if lines.len() > LOG_LINES {
            lines.pop_front();
        }
        self.log.revision += 1;
    }

    /// Adds a line unless it is the last already: walking into the same wall twice is not news.
    pub(crate) fn note_once(&mut self, tone: Tone, phrase: Phrase) {
        let lines = &mut self.log.lines;
        lines.pop_back_if(|(tone, _)| *tone == Tone::Movement);
        lines.pop_back_if(|last| last.0 == tone && last.1 == phrase);
        self.note(tone, phrase);
    }
}
