//! Kills a process that does nothing but save, and looks at what it left.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::*;
use crate::save::tests::{CONTENT, state_at};

const SLOT: SlotId = SlotId::ALL[0];
/// Set in the victim, which is this test program run again.
const VICTIM_DIR: &str = "BAILIWICK_TEST_VICTIM_DIR";
const REPORT: &str = "finished save ";

#[test]
fn a_few_kills_lose_nothing() {
    match env::var_os(VICTIM_DIR) {
        Some(dir) => save_until_killed(&Store::new(dir)),
        None => kill_while_saving(10),
    }
}

#[test]
#[ignore = "takes a minute or so"]
fn a_thousand_kills_lose_nothing() {
    kill_while_saving(1_000);
}

fn save_until_killed(store: &Store) {
    let slot = store.open(SLOT, &CONTENT).unwrap();
    let start = match slot.load() {
        SlotStatus::Ready { game, .. } => game.state().ticks,
        _ => 0,
    };
    for clock in start + 1.. {
        slot.save(&state_at(clock));
        slot.flush().unwrap();
        // Panics if the killer is gone, so no victim is left running.
        println!("\n{REPORT}{clock}");
    }
}

fn kill_while_saving(kills: u32) {
    let dir = tempfile::tempdir().unwrap();
    let store = Store::new(dir.path());
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut caught_writing = 0;
    for _ in 0..kills {
        let mut victim = Command::new(env::current_exe().unwrap())
            .args(["a_few_kills_lose_nothing", "--nocapture"])
            .env(VICTIM_DIR, dir.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(victim.stdout.take().unwrap()).lines();
        let mut reports = lines.filter_map(|line| line.ok()?.strip_prefix(REPORT)?.parse().ok());
        let first: u64 = reports.next().expect("the victim saves");
        assert!(matches!(store.look(SLOT, &CONTENT), SlotStatus::InUse));
        thread::sleep(Duration::from_micros(random.next_u64() % 30_000));
        victim.kill().unwrap();
        victim.wait().unwrap();

        let finished = reports.last().unwrap_or(first);
        let SlotStatus::Ready { game, recovery } = store.look(SLOT, &CONTENT) else {
            panic!("no game after save {finished}");
        };
        assert_eq!(recovery, None);
        assert!(game.state().ticks >= finished);
        assert_eq!(*game.state(), state_at(game.state().ticks));
        caught_writing += u32::from(store.files(SLOT).unfinished().exists());
    }
    assert!(!store.files(SLOT).dir.join("slot-1.damaged-1.json").exists());
    println!("{caught_writing} of {kills} kills came in the middle of writing a file");
}
