//! The layouts that codes have had. Each kind counts its own, and reads all that it has had.

use std::sync::Arc;

use super::frame::{Kind, Opened};
use super::short::schema::{V1, V2, V3};
use super::{base62, packing, short};
use crate::content::Content;
use crate::game::Game;
use crate::save::{SaveError, format};

type Reader = fn(&Arc<Content>, &str) -> Result<Game, SaveError>;

/// A reader for each version, from 1. Adding one raises the version; none is ever removed.
/// The save inside a full code has a version of its own, so only new packing needs one here.
const FULL: &[Reader] = &[|content, digits| {
    let json = packing::unpack(&base62::decode_words(digits)?)?;
    format::from_code(content, &json)
}];
const SHORT: &[Reader] = &[
    |content, digits| short::restore(content, V1.unpack(digits)?),
    |content, digits| short::restore(content, V2.unpack(digits)?),
    |content, digits| short::restore(content, V3.unpack(digits)?),
];

impl Kind {
    fn readers(self) -> &'static [Reader] {
        match self {
            Self::Full => FULL,
            Self::Short => SHORT,
        }
    }

    /// The version that this build writes.
    pub(super) fn version(self) -> u64 {
        self.readers().len() as u64
    }
}

pub(super) fn read(content: &Arc<Content>, code: &Opened) -> Result<Game, SaveError> {
    read_with(code.kind.readers(), content, code)
}

fn read_with(readers: &[Reader], content: &Arc<Content>, code: &Opened) -> Result<Game, SaveError> {
    let (version, known) = (code.version, readers.len() as u64);
    let reader = readers.get(version as usize - 1);
    reader.ok_or(SaveError::Newer { version, known })?(content, code.payload)
}

#[cfg(test)]
mod tests {
    use super::super::{decode, encode_full, encode_short, frame};
    use super::*;
    use crate::save::tests::CONTENT;

    #[test]
    fn a_code_packed_in_a_newer_way_is_refused_by_name() {
        for kind in [Kind::Full, Kind::Short] {
            let (version, known) = (kind.version() + 1, kind.version());
            let refusal = decode(&CONTENT, &kind.seal_as(version, "payload")).err();
            assert_eq!(refusal, Some(SaveError::Newer { version, known }));
        }
    }

    #[test]
    fn a_build_with_one_more_version_reads_both_it_and_the_old() {
        let game = Game::new(CONTENT.clone(), "old");
        let next: Reader = |content, seed| Ok(Game::new(content.clone(), seed));
        for (kind, old) in [
            (Kind::Full, encode_full(game.state())),
            (Kind::Short, encode_short(&game)),
        ] {
            let readers = [kind.readers(), &[next]].concat();
            let seed_in = |code: &str| {
                let opened = read_with(&readers, &CONTENT, &frame::open(code).unwrap());
                opened.unwrap().state().seed
            };
            assert_eq!(seed_in(&old), game.state().seed);
            let new = kind.seal_as(kind.version() + 1, "new");
            assert_eq!(seed_in(&new), crate::random::seed_from_text("new"));
        }
    }
}
