//! Any bytes as a save file.
#![no_main]

use bailiwick_core::save;
use bailiwick_fuzz::{CONTENT, check};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| check(save::from_bytes(&CONTENT, bytes)));
