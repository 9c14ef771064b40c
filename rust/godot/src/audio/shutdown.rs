//! The engine lets go of a stopped sound only when it next mixes, and reports it as leaked if it quits first.

use std::thread::sleep;
use std::time::{Duration, Instant};

use godot::classes::{AudioServer, Engine};
use godot::prelude::*;

/// The engine mixes in blocks of about 12 ms, and a driver may ask for less than one at a time.
const BLOCK_SECONDS: f64 = 0.025;
/// A device that has stopped asking for sound must not hold up quitting for longer.
const PATIENCE: Duration = Duration::from_millis(500);

fn is_filming() -> bool {
    !Engine::singleton().get_write_movie_path().is_empty()
}

/// Waits until the audio thread has mixed everything that was asked of it by `since`.
pub fn await_mix(since: Instant) {
    let mut server = AudioServer::singleton();
    let mixed_at = || since.elapsed().as_secs_f64() - server.get_time_since_last_mix();
    while !is_filming() && mixed_at() < BLOCK_SECONDS && since.elapsed() < PATIENCE {
        sleep(Duration::from_millis(2));
    }
    // That mix may still be under way.
    server.lock();
    server.unlock();
}

/// A movie has no audio thread: it mixes after each frame. So with `--quit-after`, which the engine
/// does not pass on, sound must stop by this frame.
pub fn last_filmed_frame() -> Option<u64> {
    let mut arguments = std::env::args_os().skip_while(|argument| argument != "--quit-after");
    let frames: u64 = arguments.nth(1)?.to_str()?.parse().ok()?;
    (is_filming() && frames > 0).then(|| frames.saturating_sub(2))
}
