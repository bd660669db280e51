//! The child process, and the messages that `runtime/bridge.c` exchanges with it.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use signal_hook::consts::signal;
use turbosnake_cc::Severity;

use super::calls::{self, Answer, Message};
use super::{Failure, diagnostics};
use crate::Console;
use crate::turbo_c::run::watchdog::{PUMP_EVERY, TIMED_OUT, Watchdog};
use crate::turbo_c::run::{Conditions, unplaced};

const NAME_SIZE: usize = 24;
/// The name, six numbers, whether an answer is wanted, and the size of the data.
const HEADER_SIZE: usize = NAME_SIZE + 8 * 4;
const MOST_DATA: usize = 1 << 20;

pub(super) fn run(
    executable: &Path,
    file_names: &[String],
    con: &mut Console,
    conditions: &Conditions,
) -> Result<(), Failure> {
    let mut process = Process::start(executable, &file_names[0], con, conditions)
        .map_err(|cause| Failure::crash(format!("cannot start the program: {cause}")))?;
    let watchdog = Watchdog::new(con, None);
    let check = |con: &mut Console| match watchdog.check(con)? {
        stood_still if conditions.timeout.is_some_and(|timeout| stood_still >= timeout) => {
            Err(Failure::Timeout(Box::new(unplaced(Severity::Error, TIMED_OUT))))
        }
        _ => Ok(()),
    };
    while process.receive()? {
        while process.serve(con)? {
            check(con)?;
        }
        check(con)?;
    }
    loop {
        match process.child.try_wait().map_err(lost)? {
            Some(status) => {
                // The exit code means nothing: `void main` leaves it to chance.
                return status
                    .signal()
                    .map_or(Ok(()), |signal| Err(process.crash(signal, file_names)));
            }
            None => std::thread::sleep(Duration::from_micros(200)),
        }
        check(con)?;
    }
}

fn lost(cause: io::Error) -> Failure {
    Failure::crash(format!("lost touch with the program: {cause}"))
}

struct Process {
    child: Child,
    socket: UnixStream,
    /// What has been received, of which the first `served` bytes are done with.
    inbox: Vec<u8>,
    served: usize,
    /// The real standard error, where the C library says why it aborts.
    last_words: File,
}

impl Process {
    fn start(
        executable: &Path,
        name: &str,
        con: &Console,
        conditions: &Conditions,
    ) -> io::Result<Self> {
        let (socket, childs_end) = UnixStream::pair()?;
        socket.set_read_timeout(Some(PUMP_EVERY))?;
        let last_words = tempfile::tempfile()?;
        let child = Command::new(executable)
            .arg0(name)
            .args(&conditions.arguments)
            .current_dir(conditions.folder.as_deref().unwrap_or(".".as_ref()))
            .envs(con.chosen_zone().map(|zone| ("TZ", zone.to_string())))
            .stdin(OwnedFd::from(childs_end))
            .stdout(Stdio::null())
            .stderr(last_words.try_clone()?)
            // Its own process group keeps a terminal's Ctrl+C from reaching it, which would look
            // like a crash.
            .process_group(0)
            .spawn()?;
        Ok(Self { child, socket, inbox: Vec::new(), served: 0, last_words })
    }

    /// Waits a moment for more requests. False once the program has hung up.
    fn receive(&mut self) -> Result<bool, Failure> {
        self.inbox.drain(..std::mem::take(&mut self.served));
        let mut chunk = [0; 1 << 13];
        match self.socket.read(&mut chunk).map_err(|cause| (cause.kind(), cause)) {
            Ok(0) | Err((ErrorKind::ConnectionReset, _)) => return Ok(false),
            Ok(size) => self.inbox.extend(&chunk[..size]),
            Err((ErrorKind::WouldBlock | ErrorKind::TimedOut | ErrorKind::Interrupted, _)) => {}
            Err((_, cause)) => return Err(lost(cause)),
        }
        Ok(true)
    }

    /// Makes the next call. False if no whole request has arrived.
    fn serve(&mut self, con: &mut Console) -> Result<bool, Failure> {
        let garbled = || Failure::crash("the program crashed: it overwrote its own memory");
        let Some((header, rest)) = self.inbox[self.served..].split_first_chunk::<HEADER_SIZE>()
        else {
            return Ok(false);
        };
        let (name, words) = header.split_at(NAME_SIZE);
        let [numbers @ .., wants_answer, size]: [i32; 8] =
            std::array::from_fn(|index| i32::from_ne_bytes(words.as_chunks().0[index]));
        let size =
            usize::try_from(size).ok().filter(|&size| size <= MOST_DATA).ok_or_else(garbled)?;
        let Some(data) = rest.get(..size) else { return Ok(false) };
        self.served += HEADER_SIZE + size;

        let name = str::from_utf8(name).map_err(|_| garbled())?.trim_end_matches('\0');
        let request = Message { name, numbers, data };
        let Answer { value, data } = calls::make(con, &request)?.ok_or_else(garbled)?;
        if wants_answer != 0 {
            let header = [value, data.len() as i32].map(i32::to_ne_bytes);
            // If the program has died meanwhile, the next read says so.
            let _ = self.socket.write_all(&[header.as_flattened(), &data].concat());
        }
        Ok(true)
    }

    fn crash(&mut self, signal: i32, file_names: &[String]) -> Failure {
        let name = signal_hook::low_level::signal_name(signal)
            .map_or_else(|| format!("signal {signal}"), str::to_owned);
        let meaning = match signal {
            signal::SIGSEGV | signal::SIGBUS => {
                " (a bad pointer, a bad index or endless recursion)"
            }
            signal::SIGFPE => " (a division by zero)",
            signal::SIGABRT => " (it was aborted)",
            _ => "",
        };
        let mut said = Vec::new();
        // The child's standard error only adds to the message, so it does not matter if it cannot
        // be read.
        let _ = self
            .last_words
            .rewind()
            .and_then(|()| (&self.last_words).take(1000).read_to_end(&mut said));
        let said = diagnostics::restore(&String::from_utf8_lossy(&said), file_names);
        let message = format!("the program crashed with {name}{meaning}\n{said}");
        Failure::crash(message.trim_end())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Both fail only if the child is gone already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
