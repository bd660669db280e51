//! Slow jobs, done in order where they cannot delay a key.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

type Job = Box<dyn FnOnce() + Send>;

/// The default does each job at once, so that a headless run is the same every time.
#[derive(Default)]
pub(super) struct Worker {
    jobs: Option<Sender<Job>>,
}

impl Worker {
    /// Where there are no threads, as in a web page, it is the default.
    pub(super) fn on_thread() -> Self {
        let (jobs, queue) = mpsc::channel::<Job>();
        let spawned = thread::Builder::new().spawn(move || queue.into_iter().for_each(|job| job()));
        Self { jobs: spawned.is_ok().then_some(jobs) }
    }

    pub(super) fn start<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Receiver<T> {
        let (sender, result) = mpsc::channel();
        // Nobody may want the result any more.
        let job: Job = Box::new(move || drop(sender.send(job())));
        match &self.jobs {
            Some(jobs) => jobs.send(job).unwrap_or_else(|unsent| unsent.0()),
            None => job(),
        }
        result
    }
}
