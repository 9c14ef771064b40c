//! Runs jobs side by side, one on each core.

use std::num::NonZero;
use std::sync::{Mutex, mpsc};
use std::thread;

/// Starts the jobs in order, and returns their results in that order.
pub fn run<T: Send>(jobs: impl Iterator<Item = impl FnOnce() -> T> + Send) -> Vec<T> {
    let waiting = Mutex::new(jobs.enumerate());
    let next = || waiting.lock().ok()?.next();
    let (sender, results) = mpsc::channel();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, NonZero::get) {
            scope.spawn(|| {
                std::iter::from_fn(next).try_for_each(|(index, job)| sender.send((index, job())))
            });
        }
    });
    let mut results = Vec::from_iter(results.try_iter());
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn every_result_keeps_its_place_however_long_its_job_takes() {
        let job = |millis| {
            move || {
                thread::sleep(Duration::from_millis(millis));
                millis
            }
        };
        assert_eq!(run([30, 0, 10, 1].into_iter().map(job)), [30, 0, 10, 1]);
    }
}
