//! Any text as a pasted code, and anything as the contents of either kind.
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
    let digits = bytes.iter().filter(|byte| byte.is_ascii_alphanumeric());
    let digits: String = digits.take(3_000).copied().map(char::from).collect();
    check(code::decode(&CONTENT, &code::from_digits(&digits)));
});
