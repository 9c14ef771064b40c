//! Saves as text to copy and paste.
//!
//! A full code is the whole save: JSON, packed by lz-string, spelled in Base62 and framed.
//! A short code is only the progress, in the same kind of frame.

mod base62;
mod damaged;
mod frame;
mod packing;
mod pasted;
pub(super) mod short;
mod versions;

use std::sync::Arc;

use super::{SaveError, format};
use crate::content::Content;
use crate::game::{Game, State};
pub use frame::Kind;

/// The most letters and digits that a paste may have.
pub const MAX_CODE_CHARS: usize = 500_000;
/// The most characters of JSON that a code may unpack to.
pub const MAX_UNPACKED_CHARS: usize = 2_000_000;

/// The whole of `state`, in letters and digits.
pub fn encode_full(state: &State) -> String {
    wrap(&format::to_compact_json(state))
}

/// The progress of `game`, in one line. It never holds more than the player has.
///
/// A game with flags from a designer's scripts gets a full code, and so does an edited save with more
/// names than a short code has room for.
pub fn encode_short(game: &Game) -> String {
    let digits = short::schema::LATEST.pack(short::gather(game));
    if digits.len() > Kind::Short.longest_payload() || !game.state().flags.is_empty() {
        return encode_full(game.state());
    }
    from_digits(&digits)
}

/// The game that a pasted code of either kind holds, checked like any other save.
pub fn decode(content: &Arc<Content>, pasted: &str) -> Result<Game, SaveError> {
    versions::read(content, &frame::open(&pasted::find(pasted)?)?)
}

/// The kind of a pasted code, if it is whole.
pub fn kind_of(pasted: &str) -> Option<Kind> {
    Some(frame::open(&pasted::find(pasted).ok()?).ok()?.kind)
}

/// A full code holding `json`.
pub(super) fn wrap(json: &str) -> String {
    from_packed(&lz_str::compress(json))
}

/// A full code holding any words at all. Public for the fuzzer.
#[doc(hidden)]
pub fn from_packed(words: &[u16]) -> String {
    Kind::Full.seal(&base62::encode_words(words))
}

/// A short code holding any Base62 digits at all. Public for the fuzzer.
#[doc(hidden)]
pub fn from_digits(digits: &str) -> String {
    Kind::Short.seal(digits)
}
