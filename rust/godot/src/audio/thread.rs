//! Keeping in step with the engine's audio thread.

use std::thread::sleep;
use std::time::{Duration, Instant};

use godot::classes::Engine;
use godot::prelude::*;

use super::voices::Choir;

/// A device that has stopped asking for sound must not hold up quitting for longer.
const PATIENCE: Duration = Duration::from_millis(500);
/// How long the engine then has to close by itself.
const LAST_CALL: Duration = Duration::from_secs(5);

fn is_filming() -> bool {
    !Engine::singleton().get_write_movie_path().is_empty()
}

/// Waits, on the way out of the game, until the audio thread has mixed once more. Only then does the
/// engine let go of a stopped sound, which it would otherwise report as leaked.
pub fn await_end(stopped: &[Choir]) {
    // These mix on the thread that would be waiting.
    if is_filming() || crate::browser::IS_HERE {
        return;
    }
    let began = Instant::now();
    while !stopped.iter().all(Choir::has_ended) {
        if began.elapsed() > PATIENCE {
            return exit_unless_closed();
        }
        sleep(Duration::from_millis(2));
    }
}

/// The engine's last act is to join its audio thread, which may be waiting for a dead server. The
/// other autoloads have left the tree by now, so everything is saved.
fn exit_unless_closed() {
    let _ = std::thread::Builder::new().spawn(|| {
        sleep(LAST_CALL);
        eprintln!("error: the sound server does not answer; closing without it");
        std::process::exit(1);
    });
}

/// A movie has no audio thread: it mixes after each frame. So with `--quit-after`, which the engine
/// does not pass on, sound must stop by this frame.
pub fn last_filmed_frame() -> Option<u64> {
    let mut arguments = std::env::args_os().skip_while(|argument| argument != "--quit-after");
    let frames: u64 = arguments.nth(1)?.to_str()?.parse().ok()?;
    (is_filming() && frames > 0).then(|| frames.saturating_sub(2))
}
