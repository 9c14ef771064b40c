//! Saves as text to copy and paste.
//!
//! A full code is the whole save: JSON, packed by lz-string, spelled in Base62 and framed.

mod base62;
mod frame;
mod packing;
mod pasted;

use std::sync::Arc;

use super::{SaveError, format};
use crate::content::Content;
use crate::game::{Game, State};

/// The most characters that a code may have, not counting what is ignored around and within it.
pub const MAX_CODE_CHARS: usize = 500_000;
/// The most characters of JSON that a code may unpack to.
pub const MAX_UNPACKED_CHARS: usize = 2_000_000;

/// The whole of `state`, in letters and digits.
pub fn encode_full(state: &State) -> String {
    wrap(&format::to_compact_json(state))
}

/// The game that a pasted code holds, checked like any other save.
pub fn decode(content: &Arc<Content>, pasted: &str) -> Result<Game, SaveError> {
    let code = pasted::clean(pasted)?;
    let words = base62::decode_words(frame::open(&code)?)?;
    format::from_bytes(content, packing::unpack(&words)?.as_bytes())
}

/// A full code holding `json`.
pub(super) fn wrap(json: &str) -> String {
    from_packed(&lz_str::compress(json))
}

/// A full code holding any words at all. Public for the fuzzer.
#[doc(hidden)]
pub fn from_packed(words: &[u16]) -> String {
    frame::seal(&base62::encode_words(words))
}
