//! Keeping in step with the engine's audio thread.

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

/// Waits out the mix that is under way, if any. Call it every frame: the engine frees a player's old
/// volumes two frames after they change, and crashes if a mix that was held up is still reading them.
pub fn finish_mix() {
    let mut server = AudioServer::singleton();
    server.lock();
    server.unlock();
}

/// Waits until the audio thread has mixed everything that was asked of it by `since`. Only then does
/// the engine let go of a stopped sound, which it would otherwise report as leaked.
pub fn await_mix(since: Instant) {
    let server = AudioServer::singleton();
    let mixed_at = || since.elapsed().as_secs_f64() - server.get_time_since_last_mix();
    while !is_filming() && mixed_at() < BLOCK_SECONDS && since.elapsed() < PATIENCE {
        sleep(Duration::from_millis(2));
    }
    finish_mix();
}

/// A movie has no audio thread: it mixes after each frame. So with `--quit-after`, which the engine
/// does not pass on, sound must stop by this frame.
pub fn last_filmed_frame() -> Option<u64> {
    let mut arguments = std::env::args_os().skip_while(|argument| argument != "--quit-after");
    let frames: u64 = arguments.nth(1)?.to_str()?.parse().ok()?;
    (is_filming() && frames > 0).then(|| frames.saturating_sub(2))
}
