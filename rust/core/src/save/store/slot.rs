//! An open slot. Files are written on a thread of their own, so that play never waits.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use super::SlotStatus;
use super::files::SlotFiles;
use super::worker::{Job, Queue, Worker, bug};
use super::writer::Writer;
use crate::content::Content;
use crate::game::State;
use crate::save::SaveError;
use crate::storage::Storage;

/// A slot that this copy of the game has claimed. Dropping it finishes its saves and frees it.
pub struct Slot {
    files: SlotFiles,
    content: Arc<Content>,
    jobs: Queue,
    errors: Receiver<SaveError>,
}

impl Slot {
    pub(super) fn open(files: SlotFiles, content: &Arc<Content>) -> Result<Self, SaveError> {
        let writer = Writer::open(files.clone(), content.clone(), files.storage.clone())?;
        let (failures, errors) = mpsc::channel();
        let worker = Worker::new(writer, failures);
        let jobs = match files.storage {
            Storage::Files => Queue::on_a_thread(worker)?,
            // A page has one thread, and may be closed before any later moment.
            Storage::Table(_) => Queue::at_once(worker),
        };
        Ok(Self {
            files,
            content: content.clone(),
            jobs,
            errors,
        })
    }

    /// What the slot holds. Continue from this: another copy may have saved since a menu looked.
    pub fn load(&self) -> SlotStatus {
        // A failure is already on its way to `take_error`.
        let _ = self.flush();
        self.files.survey(&self.content).into_status()
    }

    /// Starts saving `state` and returns at once.
    pub fn save(&self, state: &State) {
        self.jobs.send(Job::Save(Box::new(state.clone())));
    }

    /// Like [`save`](Self::save), for a new or pasted game. The game that was here is kept.
    pub fn replace(&self, state: &State) {
        self.jobs.send(Job::ChangeGame);
        self.save(state);
    }

    /// Waits for every save so far, and says whether the latest reached the disk.
    pub fn flush(&self) -> Result<(), SaveError> {
        let (reply, outcome) = mpsc::channel();
        self.jobs.send(Job::Report(reply));
        outcome.recv().unwrap_or_else(|_| Err(bug()))
    }

    /// Why saving has begun to fail, if it has. A run of like failures is reported once.
    pub fn take_error(&self) -> Option<SaveError> {
        self.errors.try_recv().ok()
    }
}
