//! Slots in a browser's table, with several tabs on it.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::sync::{Mutex, MutexGuard};

use super::*;
use crate::save::tests::{CONTENT, state_at};
use crate::storage::{Holder, Table};

const SLOT: SlotId = SlotId::ALL[1];

#[derive(Debug, Default)]
struct Browser {
    entries: BTreeMap<String, Vec<u8>>,
    /// The number of the tab that holds each name.
    claims: BTreeMap<String, u8>,
    refusal: Option<ErrorKind>,
}

#[derive(Debug)]
struct Tab(u8, Arc<Mutex<Browser>>);

impl Tab {
    fn browser(&self) -> MutexGuard<'_, Browser> {
        self.1.lock().unwrap()
    }
}

impl Table for Tab {
    fn get(&self, name: &str) -> Option<Vec<u8>> {
        self.browser().entries.get(name).cloned()
    }

    fn set(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let mut browser = self.browser();
        browser.refusal.map_or(Ok(()), Err)?;
        browser.entries.insert(name.into(), bytes.into());
        Ok(())
    }

    fn remove(&self, name: &str) {
        self.browser().entries.remove(name);
    }

    fn holder(&self, name: &str) -> Holder {
        match self.browser().claims.get(name) {
            None => Holder::Nobody,
            Some(&tab) if tab == self.0 => Holder::ThisTab,
            Some(_) => Holder::AnotherTab,
        }
    }

    fn claim(&self, name: &str) {
        self.browser().claims.insert(name.into(), self.0);
    }

    fn release(&self, name: &str) {
        (self.browser().claims).retain(|held, tab| (held.as_str(), *tab) != (name, self.0));
    }
}

fn two_tabs() -> [(Arc<Tab>, Store); 2] {
    let browser = Arc::<Mutex<Browser>>::default();
    [1, 2].map(|number| {
        let tab = Arc::new(Tab(number, browser.clone()));
        (tab.clone(), Store::within(Storage::Table(tab), "saves"))
    })
}

fn name(store: &Store, file: fn(&SlotFiles) -> PathBuf) -> String {
    crate::storage::name_of(&file(&store.files(SLOT)))
}

fn clock_in(status: SlotStatus) -> (u64, bool) {
    match status {
        SlotStatus::Ready { game, recovery } => (game.state().ticks, recovery.is_some()),
        _ => panic!("the slot holds no game"),
    }
}

#[test]
fn a_save_is_in_the_table_when_the_call_returns() {
    let [(tab, first), (_, second)] = two_tabs();
    assert_eq!(second.last_played(), None);
    let slot = first.open(SLOT, &CONTENT).unwrap();
    (1..=8).for_each(|clock| slot.save(&state_at(clock)));
    // The save, its backups and the note of the last slot played.
    assert_eq!(tab.browser().entries.len(), files::BACKUPS + 2);
    assert_eq!(second.last_played(), Some(SLOT));
    drop(slot);
    assert_eq!(clock_in(second.look(SLOT, &CONTENT)), (8, false));
}

#[test]
fn a_second_tab_is_kept_off_a_slot_until_the_first_lets_go() {
    let [(_, first), (_, second)] = two_tabs();
    let slot = first.open(SLOT, &CONTENT).unwrap();
    assert!(matches!(second.look(SLOT, &CONTENT), SlotStatus::InUse));
    assert_eq!(second.open(SLOT, &CONTENT).err(), Some(SaveError::InUse));
    assert!(second.open(SlotId::ALL[0], &CONTENT).is_ok());
    drop(slot);
    assert!(second.open(SLOT, &CONTENT).is_ok());
}

#[test]
fn a_tab_that_has_lost_its_claim_writes_nothing() {
    let [(_, first), (rival, second)] = two_tabs();
    let slot = first.open(SLOT, &CONTENT).unwrap();
    slot.save(&state_at(1));
    rival.claim(&name(&second, SlotFiles::lock));
    let before = rival.browser().entries.clone();
    slot.save(&state_at(2));
    assert_eq!(slot.take_error(), Some(SaveError::InUse));
    assert_eq!(rival.browser().entries, before);

    rival.release(&name(&second, SlotFiles::lock));
    slot.save(&state_at(3));
    assert_eq!(clock_in(slot.load()), (3, false));
    assert!(matches!(second.look(SLOT, &CONTENT), SlotStatus::InUse));
}

#[test]
fn a_refusal_is_reported_once_and_costs_no_save() {
    for (refusal, error) in [
        (ErrorKind::QuotaExceeded, SaveError::DiskFull),
        (ErrorKind::PermissionDenied, SaveError::ReadOnly),
    ] {
        let [(tab, store), _] = two_tabs();
        let slot = store.open(SLOT, &CONTENT).unwrap();
        slot.save(&state_at(1));
        tab.browser().refusal = Some(refusal);
        (2..=3).for_each(|clock| slot.save(&state_at(clock)));
        assert_eq!([slot.take_error(), slot.take_error()], [Some(error), None]);
        assert_eq!(clock_in(slot.load()), (1, false));
    }
}

#[test]
fn a_damaged_entry_gives_way_to_its_backup_and_is_kept() {
    let [(tab, store), _] = two_tabs();
    store.open(SLOT, &CONTENT).unwrap().save(&state_at(1));
    tab.set(&name(&store, SlotFiles::save), b"{ torn").unwrap();
    let kept = name(&store, |files| files.keepsake("damaged"));
    let slot = store.open(SLOT, &CONTENT).unwrap();
    assert_eq!(clock_in(slot.load()), (1, true));
    slot.save(&state_at(2));
    assert_eq!(clock_in(slot.load()), (2, false));
    assert_eq!(tab.get(&kept).unwrap(), b"{ torn");
}
