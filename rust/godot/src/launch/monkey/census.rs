//! Notices leaks, by counting what is alive each time the monkey is back in the same place.

use godot::classes::Performance;
use godot::classes::performance::Monitor;
use godot::prelude::*;

use crate::spares;

/// Caches fill during the first laps, so the count after this many is the one to keep to.
const WARM_UP_LAPS: u32 = 2;
/// A spare node keeps its text buffers and textures: about this many objects, with itself.
const OBJECTS_A_SPARE: f64 = 2.0;
const OBJECTS: &str = "objects";
const MIB: f64 = 1024.0 * 1024.0;

/// A name, a way to count, and a margin.
type Count = (&'static str, fn() -> f64, f64);

/// What is counted, and by how much it may grow: closed menus keep their rows, and caches their
/// glyphs and scenes. Every menu at its longest may join the spares.
const COUNTS: [Count; 6] = [
    ("nodes", || monitor(Monitor::OBJECT_NODE_COUNT), 150.0),
    (
        "orphans",
        || monitor(Monitor::OBJECT_ORPHAN_NODE_COUNT) - spares::count() as f64,
        0.0,
    ),
    (OBJECTS, objects, 600.0),
    ("spares", || spares::count() as f64, 1500.0),
    ("engine MiB", || monitor(Monitor::MEMORY_STATIC) / MIB, 16.0),
    ("resident MiB", || resident_mib().unwrap_or(0.0), 64.0),
];

/// Those outside the spares, which is exact only while there are none.
fn objects() -> f64 {
    monitor(Monitor::OBJECT_COUNT) - OBJECTS_A_SPARE * spares::count() as f64
}

fn monitor(monitor: Monitor) -> f64 {
    Performance::singleton().get_monitor(monitor)
}

/// The engine does not count what Rust allocates. Linux does.
fn resident_mib() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status
        .lines()
        .find_map(|line| line.strip_prefix("RssAnon:"))?;
    Some(line.split_whitespace().next()?.parse::<f64>().ok()? / 1024.0)
}

/// The counts to keep to.
#[derive(Default)]
pub struct Ledger {
    laps: u32,
    warm: [f64; COUNTS.len()],
}

impl Ledger {
    /// Prints the counts, and names the first that has grown too much.
    pub fn take_census(&mut self) -> Result<(), String> {
        if self.laps == WARM_UP_LAPS {
            spares::release();
        }
        let counts = COUNTS.map(|(name, count, slack)| (name, count(), slack));
        let line = counts.map(|(name, now, _)| format!("{now:.0} {name}"));
        godot_print!("lap {}: {}", self.laps, line.join(", "));
        if self.laps <= WARM_UP_LAPS {
            self.warm = counts.map(|(_, now, _)| now);
        }
        self.laps += 1;
        for ((name, mut now, slack), warm) in counts.into_iter().zip(self.warm) {
            // Only freeing the spares shows whether it was they that held the objects.
            if name == OBJECTS && now > warm + slack {
                spares::release();
                now = objects();
                godot_print!("without the spares: {now:.0} objects");
            }
            if now > warm + slack {
                return Err(format!("{name} grew from {warm:.0} to {now:.0}"));
            }
        }
        Ok(())
    }
}
