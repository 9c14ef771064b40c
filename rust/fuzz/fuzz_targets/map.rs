//! Any bytes as a file of area maps.
#![no_main]

use bailiwick_fuzz::CONTENT;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let catalogue = &CONTENT.underworks;
    match catalogue.almanac.read_map(bytes, &catalogue.tilesets) {
        Ok(map) => assert!(map.to_json()["areas"].is_array()),
        Err(refusal) => assert!(!refusal.to_string().is_empty()),
    }
});
