use std::collections::BTreeMap;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

use tempfile::TempDir;

use super::files::BACKUPS;
use super::writer::Writer;
use super::*;
use crate::disk::{Disk, RealDisk};
use crate::save::tests::{CONTENT, NEWER, damaged_copies, newer_save, state_at};
use crate::save::to_json;

const SLOT: SlotId = SlotId::ALL[0];

/// A store in a folder of its own. Saves are told apart by their clocks.
struct Folder {
    dir: TempDir,
    store: Store,
    files: SlotFiles,
}

impl Folder {
    fn with_saves(clocks: impl IntoIterator<Item = u64>) -> Self {
        let dir = TempDir::new().unwrap();
        let store = Store::new(dir.path());
        let files = store.files(SLOT);
        let folder = Self { dir, store, files };
        clocks.into_iter().for_each(|clock| folder.save(clock));
        folder
    }

    fn open(&self) -> Slot {
        self.store.open(SLOT, &CONTENT).unwrap()
    }

    fn save(&self, clock: u64) {
        let slot = self.open();
        slot.save(&state_at(clock));
        assert_eq!(slot.flush(), Ok(()));
    }

    fn look(&self) -> SlotStatus {
        self.store.look(SLOT, &CONTENT)
    }

    /// The clock of the game that would be continued, and the fault if it is from a backup.
    fn ready(&self) -> (u64, Option<SaveError>) {
        let SlotStatus::Ready { game, recovery } = self.look() else {
            panic!("no game among {:?}", self.contents().keys());
        };
        (game.state().ticks, recovery.map(|recovery| recovery.fault))
    }

    fn contents(&self) -> BTreeMap<String, Vec<u8>> {
        let entries = fs::read_dir(&self.dir).unwrap().map(Result::unwrap);
        let read = |entry: fs::DirEntry| {
            let name = entry.file_name().into_string().unwrap();
            (name, fs::read(entry.path()).unwrap_or_default())
        };
        entries.map(read).collect()
    }

    fn kept(&self, reason: &str) -> Vec<Vec<u8>> {
        let contents = self.contents().into_iter();
        let kept = contents.filter(|(name, _)| name.contains(reason));
        kept.map(|(_, bytes)| bytes).collect()
    }
}

fn bytes_at(clock: u64) -> Vec<u8> {
    to_json(&state_at(clock)).into_bytes()
}

#[test]
fn slots_start_empty_and_keep_apart() {
    let folder = Folder::with_saves([]);
    assert!(matches!(folder.look(), SlotStatus::Empty));
    assert_eq!(folder.store.last_played(), None);
    assert!(folder.contents().is_empty());

    folder.save(1);
    assert_eq!(folder.ready(), (1, None));
    assert_eq!(folder.store.last_played(), Some(SLOT));
    let other = folder.store.look(SlotId::ALL[1], &CONTENT);
    assert!(matches!(other, SlotStatus::Empty));
}

#[test]
fn the_last_played_slot_is_known_whatever_the_clock_says() {
    let folder = Folder::with_saves([1]);
    let tomorrow = std::time::SystemTime::now() + std::time::Duration::from_secs(86_400);
    let save = fs::File::options().write(true).open(folder.files.save());
    save.unwrap().set_modified(tomorrow).unwrap();
    let second = SlotId::ALL[1];
    let slot = folder.store.open(second, &CONTENT).unwrap();
    slot.save(&state_at(2));
    drop(slot);
    assert_eq!(folder.store.last_played(), Some(second));

    for useless_note in ["3", "mud"] {
        fs::write(folder.files.last_played_note().0, useless_note).unwrap();
        assert_eq!(folder.store.last_played(), Some(SLOT));
    }
}

#[test]
fn a_slot_whose_lock_fails_is_taken_unlocked() {
    const ENOLCK: i32 = 37;
    let folder = Folder::with_saves([]);
    let failures: [fn() -> io::Error; 2] = [
        || io::Error::from_raw_os_error(ENOLCK),
        || ErrorKind::Unsupported.into(),
    ];
    for failure in failures {
        let try_lock = |_: &fs::File| Err(fs::TryLockError::Error(failure()));
        assert!(lock::Lock::take_with(&folder.files, try_lock).is_ok());
    }
}

#[cfg(unix)]
#[test]
fn a_save_that_is_a_link_is_written_through_even_if_damaged_or_not_there_yet() {
    for before in [Some(bytes_at(1)), Some(b"mud".to_vec()), None] {
        let folder = Folder::with_saves([]);
        let target = folder.dir.path().join("synced/game.json");
        fs::create_dir(target.parent().unwrap()).unwrap();
        before.iter().for_each(|it| fs::write(&target, it).unwrap());
        std::os::unix::fs::symlink("synced/game.json", folder.files.save()).unwrap();
        (2..=3).for_each(|clock| folder.save(clock));
        assert!(folder.files.save().is_symlink());
        assert_eq!(fs::read(target).unwrap(), bytes_at(3));
        let damaged = before.filter(|bytes| bytes == b"mud");
        assert_eq!(folder.kept("damaged"), Vec::from_iter(damaged));
    }
}

#[test]
fn backups_roll_and_nothing_else_piles_up() {
    let folder = Folder::with_saves(1..=8);
    assert_eq!(folder.kept("backup"), [8, 7, 6, 5, 4].map(bytes_at));
    assert_eq!(folder.contents().len(), BACKUPS + 3, "save, lock and note");
}

#[test]
fn a_damaged_save_is_reported_and_kept_and_costs_no_progress() {
    for (damage, bytes) in damaged_copies(&state_at(2)) {
        let folder = Folder::with_saves([1, 2]);
        fs::write(folder.files.save(), &bytes).unwrap();
        let (clock, fault) = folder.ready();
        assert_eq!((clock, fault.is_some()), (2, true), "{damage}");

        folder.save(3);
        assert_eq!(folder.ready(), (3, None), "{damage}");
        assert_eq!(folder.kept("damaged"), [bytes], "{damage}");
        assert!(folder.kept("replaced").is_empty(), "{damage}");
    }
}

#[test]
fn the_newest_backup_that_loads_is_taken() {
    let folder = Folder::with_saves(1..=3);
    fs::remove_file(folder.files.save()).unwrap();
    fs::write(folder.files.backup(1), "{").unwrap();
    assert_eq!(folder.ready(), (2, Some(SaveError::Missing)));
}

#[test]
fn a_damaged_backup_never_rolls_off_the_end() {
    let folder = Folder::with_saves(1..=5);
    fs::write(folder.files.backup(4), "mud").unwrap();
    (6..=8).for_each(|clock| folder.save(clock));
    assert_eq!(folder.kept("damaged"), [b"mud"]);
}

#[test]
fn a_new_game_in_an_unreadable_slot_keeps_every_file() {
    let folder = Folder::with_saves([1]);
    fs::write(folder.files.save(), "mud").unwrap();
    fs::write(folder.files.backup(1), "silt").unwrap();
    assert!(matches!(folder.look(), SlotStatus::Unreadable(_)));
    folder.open().replace(&state_at(0));
    assert_eq!(folder.ready(), (0, None));
    assert_eq!(folder.kept("damaged"), [&b"mud"[..], b"silt"]);
}

#[test]
fn a_newer_save_is_left_alone_even_if_it_arrives_during_play() {
    let folder = Folder::with_saves([1]);
    let slot = folder.open();
    fs::write(folder.files.save(), newer_save()).unwrap();
    let before = folder.contents();
    slot.save(&state_at(2));
    assert_eq!(slot.flush(), Err(NEWER));
    slot.replace(&state_at(3));
    assert_eq!(slot.flush(), Err(NEWER));
    drop(slot);

    assert!(matches!(folder.look(), SlotStatus::Newer(error) if error == NEWER));
    assert_eq!(folder.store.open(SLOT, &CONTENT).err(), Some(NEWER));
    assert_eq!(folder.contents(), before);
}

#[test]
fn a_replaced_game_is_kept_for_good_with_its_last_save() {
    let folder = Folder::with_saves([100]);
    let slot = folder.open();
    slot.save(&state_at(101));
    slot.replace(&state_at(0));
    slot.save(&state_at(1));
    drop(slot);
    (2..=9).for_each(|clock| folder.save(clock));
    assert_eq!(folder.kept("replaced"), [bytes_at(101)]);
}

#[test]
fn a_save_dropped_in_during_play_is_kept() {
    let folder = Folder::with_saves([1]);
    let slot = folder.open();
    fs::write(folder.files.save(), bytes_at(500)).unwrap();
    slot.save(&state_at(2));
    drop(slot);
    assert_eq!(folder.kept("replaced"), [bytes_at(500)]);
}

#[test]
fn an_open_slot_is_closed_to_others() {
    let folder = Folder::with_saves([1]);
    let slot = folder.open();
    assert!(matches!(folder.look(), SlotStatus::InUse));
    let second = folder.store.open(SLOT, &CONTENT);
    assert_eq!(second.err(), Some(SaveError::InUse));
    assert!(folder.store.open(SlotId::ALL[1], &CONTENT).is_ok());
    assert!(matches!(slot.load(), SlotStatus::Ready { .. }));
    drop(slot);
    assert_eq!(folder.ready(), (1, None));
}

#[test]
fn closing_finishes_the_last_of_a_burst_of_saves() {
    let folder = Folder::with_saves([]);
    let slot = folder.open();
    (1..=200).for_each(|clock| slot.save(&state_at(clock)));
    drop(slot);
    assert_eq!(folder.ready(), (200, None));
}

#[test]
fn a_state_that_would_not_load_is_not_saved() {
    let folder = Folder::with_saves([1]);
    let before = folder.contents();
    let slot = folder.open();
    let mut spoiled = state_at(2);
    spoiled.body.velocity[0] = f32::NAN;
    slot.save(&spoiled);
    assert!(matches!(slot.flush(), Err(SaveError::NotSaved(cause)) if cause.contains("velocity")));
    assert_eq!(folder.contents(), before);
}

#[test]
fn a_folder_that_cannot_be_made_gives_one_notice_and_saving_resumes() {
    let dir = TempDir::new().unwrap();
    let obstacle = dir.path().join("games");
    fs::write(&obstacle, "a file where a folder should be").unwrap();
    let store = Store::new(obstacle.join("saves"));
    let slot = store.open(SLOT, &CONTENT).unwrap();
    for clock in 1..=2 {
        slot.save(&state_at(clock));
        assert!(slot.flush().is_err());
        assert_eq!(slot.take_error().is_some(), clock == 1);
    }

    fs::remove_file(obstacle).unwrap();
    slot.save(&state_at(3));
    assert_eq!(slot.flush(), Ok(()));
    assert!(matches!(store.look(SLOT, &CONTENT), SlotStatus::InUse));
}

#[test]
fn a_folder_deleted_during_play_is_made_again() {
    let folder = Folder::with_saves([1]);
    let slot = folder.open();
    fs::remove_dir_all(&folder.dir).unwrap();
    slot.save(&state_at(2));
    drop(slot);
    assert_eq!(folder.ready(), (2, None));
}

/// Works for a number of steps and then fails, leaving half of a write behind.
struct FailingDisk {
    steps_left: usize,
    failure: ErrorKind,
}

impl FailingDisk {
    fn step(&mut self) -> io::Result<()> {
        self.steps_left = self.steps_left.checked_sub(1).ok_or(self.failure)?;
        Ok(())
    }
}

impl Disk for FailingDisk {
    fn write(&mut self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        fs::write(path, &bytes[..bytes.len() / 2])?;
        self.step().and_then(|()| fs::write(path, bytes))
    }

    fn rename(&mut self, from: &Path, to: &Path) -> io::Result<()> {
        self.step().and_then(|()| RealDisk.rename(from, to))
    }

    fn sync(&mut self, _: &Path) -> io::Result<()> {
        self.step()
    }
}

#[test]
fn a_disk_that_fails_at_any_step_loses_nothing() {
    let failures = [
        (ErrorKind::StorageFull, SaveError::DiskFull),
        (ErrorKind::ReadOnlyFilesystem, SaveError::ReadOnly),
    ];
    // The longest path: a new game goes over a damaged save that has a full set of backups.
    for steps_left in 0.. {
        let (failure, notice) = failures[steps_left % 2].clone();
        let folder = Folder::with_saves(1..=5);
        fs::write(folder.files.save(), "mud").unwrap();
        let disk = FailingDisk {
            steps_left,
            failure,
        };
        let mut writer = Writer::open(folder.files.clone(), CONTENT.clone(), disk).unwrap();
        writer.change_game();
        let outcome = writer.save(&state_at(0));
        drop(writer);

        assert!(folder.contents().values().any(|bytes| bytes == b"mud"));
        match folder.ready() {
            (0, None) => assert_eq!(folder.kept("replaced"), [bytes_at(5)]),
            (clock, _) => assert_eq!((clock, outcome.is_ok()), (5, false)),
        }
        folder.save(6);
        assert_eq!(folder.ready(), (6, None));
        if outcome.is_ok() {
            assert!(steps_left > 10);
            break;
        }
        assert_eq!(outcome, Err(notice));
    }
}
