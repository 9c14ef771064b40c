//! Ends the game in good order, saving first, when the system asks it to end.

use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{fs, io, thread};

use godot::classes::node::ProcessMode;
use godot::prelude::*;
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use super::{Flags, exit};

/// A game that has hung must still be able to be ended.
const PATIENCE: Duration = Duration::from_secs(10);

/// Quits on SIGTERM, SIGINT or SIGHUP as if the window had been closed, even while paused.
#[derive(GodotClass)]
#[class(init, base = Node)]
pub struct Termination {
    requests: Option<Receiver<()>>,
    base: Base<Node>,
}

#[godot_api]
impl INode for Termination {
    fn ready(&mut self) {
        self.base_mut().set_process_mode(ProcessMode::ALWAYS);
        match listen() {
            Ok(requests) => self.requests = Some(requests),
            Err(error) => godot_warn!("a signal will end the game without saving: {error}"),
        }
    }

    fn process(&mut self, _delta: f64) {
        if self
            .requests
            .as_ref()
            .is_some_and(|requests| requests.try_recv().is_ok())
        {
            // A run that ends by itself exits 0 only when it has done its job.
            exit(&self.base(), Flags::current().runs_itself().into());
        }
    }
}

fn listen() -> io::Result<Receiver<()>> {
    let hangup = (!ignores_hangups()).then_some(SIGHUP);
    let mut signals = Signals::new([SIGTERM, SIGINT].into_iter().chain(hangup))?;
    let (request, requests) = mpsc::channel();
    thread::Builder::new()
        .name("signals".into())
        .spawn(move || {
            if let Some(signal) = signals.forever().next() {
                let _ = request.send(());
                thread::sleep(PATIENCE);
                let _ = emulate_default_handler(signal);
            }
        })?;
    Ok(requests)
}

/// Whether the game was started by `nohup`, where the system tells.
fn ignores_hangups() -> bool {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let ignored = ignored.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok());
    ignored.is_some_and(|mask| mask >> (SIGHUP - 1) & 1 == 1)
}
