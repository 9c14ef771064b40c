//! An open slot. Its saves are written on a thread of their own, so that play never waits.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use super::SlotStatus;
use super::files::SlotFiles;
use super::writer::Writer;
use crate::content::Content;
use crate::disk::RealDisk;
use crate::game::State;
use crate::save::SaveError;

enum Job {
    Save(Box<State>),
    ChangeGame,
    /// Answers with the outcome of the latest save.
    Report(Sender<Result<(), SaveError>>),
    Stop,
}

/// A slot that this copy of the game has claimed. Dropping it finishes its saves and frees it.
pub struct Slot {
    files: SlotFiles,
    content: Arc<Content>,
    jobs: Sender<Job>,
    errors: Receiver<SaveError>,
    thread: Option<JoinHandle<()>>,
}

impl Slot {
    pub(super) fn open(files: SlotFiles, content: &Arc<Content>) -> Result<Self, SaveError> {
        let writer = Writer::open(files.clone(), content.clone(), RealDisk)?;
        let (jobs, queue) = mpsc::channel();
        let (failures, errors) = mpsc::channel();
        let thread = thread::Builder::new()
            .name("saves".into())
            .spawn(move || work(writer, &queue, &failures))?;
        Ok(Self {
            files,
            content: content.clone(),
            jobs,
            errors,
            thread: Some(thread),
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
        self.send(Job::Save(Box::new(state.clone())));
    }

    /// Like [`save`](Self::save), for a new or pasted game. The game that was here is kept.
    pub fn replace(&self, state: &State) {
        self.send(Job::ChangeGame);
        self.save(state);
    }

    /// Waits for every save so far, and says whether the latest reached the disk.
    pub fn flush(&self) -> Result<(), SaveError> {
        let (reply, outcome) = mpsc::channel();
        self.send(Job::Report(reply));
        outcome.recv().unwrap_or_else(|_| Err(bug()))
    }

    /// Why saving has begun to fail, if it has. A run of like failures is reported once.
    pub fn take_error(&self) -> Option<SaveError> {
        self.errors.try_recv().ok()
    }

    fn send(&self, job: Job) {
        // The thread outlives every panic in a save, and ends only when this is dropped.
        let _ = self.jobs.send(job);
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        self.send(Job::Stop);
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

fn work(mut writer: Writer<RealDisk>, queue: &Receiver<Job>, failures: &Sender<SaveError>) {
    let mut outcome = Ok(());
    let mut next = queue.recv().ok();
    while let Some(job) = next {
        next = queue.try_recv().ok();
        match job {
            // On a slow disk, skip to the newest state rather than fall ever further behind.
            Job::Save(_) if matches!(next, Some(Job::Save(_))) => {}
            Job::Save(state) => {
                let saving = AssertUnwindSafe(|| writer.save(&state));
                let latest = panic::catch_unwind(saving).unwrap_or_else(|_| Err(bug()));
                if let Err(error) = &latest
                    && latest != outcome
                {
                    let _ = failures.send(error.clone());
                }
                outcome = latest;
            }
            Job::ChangeGame => writer.change_game(),
            Job::Report(reply) => drop(reply.send(outcome.clone())),
            Job::Stop => return,
        }
        next = next.or_else(|| queue.recv().ok());
    }
}

fn bug() -> SaveError {
    SaveError::NotSaved("the game hit a bug while saving".into())
}
