//! Does a slot's saves in order: on a thread of their own, or at once where there are no threads.

use std::cell::RefCell;
use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use super::writer::Writer;
use crate::game::State;
use crate::save::SaveError;
use crate::storage::Storage;

pub(super) enum Job {
    Save(Box<State>),
    ChangeGame,
    /// Answers with the outcome of the latest save.
    Report(Sender<Result<(), SaveError>>),
}

pub(super) struct Worker {
    writer: Writer<Storage>,
    outcome: Result<(), SaveError>,
    failures: Sender<SaveError>,
}

impl Worker {
    pub fn new(writer: Writer<Storage>, failures: Sender<SaveError>) -> Self {
        Self {
            writer,
            outcome: Ok(()),
            failures,
        }
    }

    fn work_through(mut self, queue: &Receiver<Job>) {
        let mut next = queue.recv().ok();
        while let Some(job) = next {
            next = queue.try_recv().ok();
            // On a slow disk, skip to the newest state rather than fall ever further behind.
            if !matches!((&job, &next), (Job::Save(_), Some(Job::Save(_)))) {
                self.work(job);
            }
            next = next.or_else(|| queue.recv().ok());
        }
    }

    fn work(&mut self, job: Job) {
        match job {
            Job::Save(state) => {
                let saving = AssertUnwindSafe(|| self.writer.save(&state));
                let latest = panic::catch_unwind(saving).unwrap_or_else(|_| Err(bug()));
                if let Err(error) = &latest
                    && latest != self.outcome
                {
                    let _ = self.failures.send(error.clone());
                }
                self.outcome = latest;
            }
            Job::ChangeGame => self.writer.change_game(),
            Job::Report(reply) => drop(reply.send(self.outcome.clone())),
        }
    }
}

/// The way to a [`Worker`]. Dropping it waits for the jobs that are left.
pub(super) enum Queue {
    /// Empty only while it is being dropped.
    Thread(Option<(Sender<Job>, JoinHandle<()>)>),
    AtOnce(Box<RefCell<Worker>>),
}

impl Queue {
    pub fn on_a_thread(worker: Worker) -> io::Result<Self> {
        let (jobs, queue) = mpsc::channel();
        let thread = thread::Builder::new()
            .name("saves".into())
            .spawn(move || worker.work_through(&queue))?;
        Ok(Self::Thread(Some((jobs, thread))))
    }

    pub fn at_once(worker: Worker) -> Self {
        Self::AtOnce(Box::new(worker.into()))
    }

    pub fn send(&self, job: Job) {
        match self {
            // The thread outlives every panic in a save, and ends only when this is dropped.
            Self::Thread(thread) => drop(thread.as_ref().map(|(jobs, _)| jobs.send(job))),
            Self::AtOnce(worker) => worker.borrow_mut().work(job),
        }
    }
}

impl Drop for Queue {
    fn drop(&mut self) {
        if let Self::Thread(running) = self
            && let Some((jobs, thread)) = running.take()
        {
            drop(jobs);
            let _ = thread.join();
        }
    }
}

pub(super) fn bug() -> SaveError {
    SaveError::NotSaved("the game hit a bug while saving".into())
}
