//! Any text as a pasted code, and any words as the packed contents of one.
#![no_main]

use bailiwick_core::save::code;
use bailiwick_fuzz::{CONTENT, check};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check(code::decode(&CONTENT, &String::from_utf8_lossy(bytes)));
    // A fuzzer cannot guess a checksum, so it is given a true one.
    let words: Vec<u16> = bytes
        .as_chunks()
        .0
        .iter()
        .copied()
        .map(u16::from_be_bytes)
        .collect();
    check(code::decode(&CONTENT, &code::from_packed(&words)));
});
