//! Outliving the X server.
//!
//! When its connection breaks, Xlib calls `exit` in the middle of whatever it was asked to do, and
//! the score and the recordings would be lost. So an X11 window lives on a thread of its own.
//! `exit` first drops the thread-locals of the thread that called it. One of those tells the main
//! thread that the window is gone, and holds the exit back while the program ends in good order.

use std::any::Any;
use std::cell::Cell;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;
use std::{io, thread};

/// How long the program has to write its files.
const GRACE: Duration = Duration::from_secs(10);

/// A job's result. `None` says that the window's thread is ending.
type Answer = Option<Box<dyn Any + Send>>;
type Job<T> = Box<dyn FnOnce(&mut T) -> Answer + Send>;

/// A value that is used only through [`with`](Self::with).
pub(super) enum Guarded<T> {
    Here(T),
    OnThread { jobs: Sender<Job<T>>, answers: Receiver<Answer> },
    Lost,
}

struct EndNotifier(Sender<Answer>);

thread_local! {
    static ALARM: Cell<Option<EndNotifier>> = const { Cell::new(None) };
}

impl Drop for EndNotifier {
    fn drop(&mut self) {
        // After an orderly end nobody receives this, and there is nothing to wait for.
        if self.0.send(None).is_ok() {
            thread::sleep(GRACE);
        }
    }
}

impl<T: Default + 'static> Guarded<T> {
    pub(super) fn on_thread() -> io::Result<Self> {
        let (jobs, inbox) = mpsc::channel::<Job<T>>();
        let (outbox, answers) = mpsc::channel();
        thread::Builder::new().name("window".into()).spawn(move || {
            ALARM.set(Some(EndNotifier(outbox.clone())));
            let mut value = T::default();
            for job in inbox {
                let _ = outbox.send(job(&mut value));
            }
        })?;
        Ok(Self::OnThread { jobs, answers })
    }

    /// Does `job` and waits for its result. `None` once the X connection has broken.
    pub(super) fn with<R: Send + 'static>(
        &mut self,
        job: impl FnOnce(&mut T) -> R + Send + 'static,
    ) -> Option<R> {
        let answer = match self {
            Self::Here(value) => return Some(job(value)),
            Self::OnThread { jobs, answers } => {
                let sent = jobs.send(Box::new(|value| Some(Box::new(job(value)))));
                sent.ok().and_then(|()| answers.recv().ok()?)
            }
            Self::Lost => None,
        };
        if answer.is_none() {
            *self = Self::Lost;
        }
        answer?.downcast().ok().map(|result| *result)
    }
}
