//! The figures in docs/saves.md. They are timings, so they run only on request.

use std::time::{Duration, Instant};

use super::monkey::{random_game, starts};
use super::*;
use crate::content::underworks::rules::{LAST_MAZE, STORY_MAZES};
use crate::parse::{MAX_FILE_BYTES, MAX_VALUES};
use crate::random::Stream;
use crate::save::code::{MAX_CODE_CHARS, MAX_UNPACKED_CHARS};
use crate::underworks::state::REMEMBERED_ENDLESS;

/// The best of a few runs, which is the one least disturbed by other programs.
fn time(name: &str, mut work: impl FnMut()) -> Duration {
    let run = |_| {
        let start = Instant::now();
        work();
        start.elapsed()
    };
    let best = (0..7).map(run).min().unwrap();
    println!("{name}: {best:.2?}");
    best
}

/// How long it takes to write, read, encode and decode all of `states`.
fn measure(states: &[State]) -> [Duration; 4] {
    let files = Vec::from_iter(states.iter().map(to_json));
    let codes = Vec::from_iter(states.iter().map(code::encode_full));
    let (count, bytes, characters) = (states.len(), files[0].len(), codes[0].len());
    println!("{count} of {bytes} bytes, or a code of {characters}");
    let loads = |code: &String| code::decode(&CONTENT, code).is_ok();
    [
        time("  write", || states.iter().map(to_json).for_each(drop)),
        time("  read", || {
            assert!(files.iter().all(|it| load(it).is_ok()))
        }),
        time("  encode", || {
            states.iter().map(code::encode_full).for_each(drop)
        }),
        time("  decode", || assert!(codes.iter().all(loads))),
    ]
}

fn list(item: &str, count: usize) -> String {
    format!("[{}]", vec![item; count].join(","))
}

#[cfg(target_os = "linux")]
fn peak_megabytes() -> u32 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    let kilobytes = line.unwrap().trim_end_matches("kB").trim();
    kilobytes.parse::<u32>().unwrap() / 1024
}

#[test]
#[ignore = "timing"]
#[cfg(target_os = "linux")]
fn refusals_take_under_100_megabytes() {
    refusals_take_under_a_second();
    let peak = peak_megabytes();
    println!("peak memory of this whole test: {peak} MB");
    assert!(peak < 100);
}

#[test]
#[ignore = "timing"]
fn refusals_take_under_a_second() {
    let quickly = |name, refuse: &dyn Fn() -> Option<SaveError>| {
        let taken = time(name, || assert!(refuse().is_some()));
        assert!(taken < Duration::from_secs(1));
    };
    for (name, file) in [
        ("file too large", " ".repeat(MAX_FILE_BYTES + 1)),
        ("nested too deep", "[".repeat(MAX_FILE_BYTES)),
        ("too many values", list("[\"a\"]", MAX_VALUES)),
        ("too many objects", list(r#"{"a":[["b"],["c"]]}"#, 100_000)),
    ] {
        quickly(name, &|| load(&file).err());
    }
    let cycle = || ('一'..).take(1_000).cycle();
    let too_much: String = cycle().take(MAX_UNPACKED_CHARS + 1).collect();
    let just_enough: String = cycle().take(MAX_UNPACKED_CHARS).collect();
    for (name, code) in [
        ("code too long", "A".repeat(MAX_CODE_CHARS + 1)),
        ("code unpacks too far", code::wrap(&too_much)),
        ("code unpacks to the limit", code::wrap(&just_enough)),
    ] {
        assert!(code.len() <= MAX_CODE_CHARS + 1);
        quickly(name, &|| code::decode(&CONTENT, &code).err());
    }
}

#[test]
#[ignore = "timing"]
fn ten_times_the_size_costs_about_ten_times_as_much() {
    // A code holds the save with no indentation, so that is the size to multiply.
    let bare = format::to_compact_json(&state_at(1)).len();
    // The padding is other saves, so that it packs as a larger save would.
    let others = (0..).flat_map(|seed| starts().into_iter().map(move |start| (start, seed)));
    let saves = others.map(|(start, seed)| to_json(random_game(&start, seed).state()));
    let padding = saves.flat_map(|save| save.replace([' ', '\n', '"'], "").into_bytes());
    let padding = Vec::from_iter(padding.take(200 * bare));
    // The same text in 100 saves, in 10 and in one, so that runs are alike in all but size.
    let costs = [2, 20, 200].map(|scale| {
        let padded = |share: &[u8]| {
            let mut state = state_at(1);
            state.seed_text = String::from_utf8_lossy(&share[bare..]).into_owned();
            state
        };
        measure(&Vec::from_iter(padding.chunks(scale * bare).map(padded)))
    });
    for pair in costs.windows(2) {
        for (ten_small, one_large) in pair[0].iter().zip(pair[1]) {
            assert!(one_large < *ten_small / 10 * 15);
        }
    }
}

/// Deep in the endless mazes, with as many maps as are kept, each of the largest size.
fn largest_state() -> State {
    let game = Game::new(CONTENT.clone(), "reeds")
        .started_at(&format!("maze:{LAST_MAZE}"))
        .unwrap();
    let mut state = game.state().clone();
    let mut random = Stream::new(1, 0, "maps");
    let endless = (1..=LAST_MAZE).rev().take(REMEMBERED_ENDLESS);
    for number in (1..=STORY_MAZES).chain(endless) {
        let digits = (0..63 * 63 / 4).map(|_| format!("{:x}", random.below(16)));
        let record = state.underworks.mazes.entry(number).or_default();
        record.explored = digits.collect::<String>().try_into().unwrap();
    }
    state
}

#[test]
#[ignore = "timing"]
fn the_largest_save_is_far_inside_the_limits() {
    let state = largest_state();
    measure(std::slice::from_ref(&state));
    assert!(to_json(&state).len() < MAX_FILE_BYTES / 10);
    assert!(code::encode_full(&state).len() < MAX_CODE_CHARS / 5);
}

#[test]
#[ignore = "timing"]
fn an_autosave_takes_no_time_from_a_frame() {
    let dir = tempfile::tempdir().unwrap();
    let slot = Store::new(dir.path())
        .open(SlotId::ALL[0], &CONTENT)
        .unwrap();
    let state = largest_state();
    time("until it is on disk", || {
        slot.save(&state);
        slot.flush().unwrap();
    });
    assert!(time("on the game's thread", || slot.save(&state)) < Duration::from_millis(1));
}
