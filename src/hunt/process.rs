//! Runs a user's program once, and leaves nothing of it behind.

use std::ffi::OsString;
use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::cleanup;
use crate::error::{Error, Result};

/// The most bytes that a program may print.
pub(super) const OUTPUT_CAP: usize = 1 << 20;

/// How much of the end of standard error is kept. Debug prints go there, so it has no cap.
const ERROR_TAIL: usize = 8 << 10;

const POLL: Duration = Duration::from_millis(1);

/// How long to wait for a pipe that a process outside the group still holds.
const GRACE: Duration = Duration::from_millis(500);

pub(super) enum End {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
    /// Nobody wants the result any more.
    Cancelled,
}

pub(super) struct Finished {
    pub end: End,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

type Shared<T> = Arc<Mutex<T>>;

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Ends the program and all that it started.
fn end_group(child: &Mutex<Box<dyn ChildWrapper>>) {
    let mut child = lock(child);
    // This fails only if the group is empty already.
    let _ = child.start_kill();
    let leader = child.inner_mut();
    let _ = leader.start_kill();
    let _ = leader.wait();
}

pub(super) fn run(
    (program, arguments): (&OsString, &[OsString]),
    input: &str,
    time_limit: Duration,
    is_cancelled: &dyn Fn() -> bool,
) -> Result<Finished> {
    // A file, as on a judge: a program that never reads it blocks nobody.
    let stdin = tempfile::tempfile().and_then(|mut file| {
        file.write_all(input.as_bytes()).and_then(|()| file.rewind()).map(|()| file)
    });
    let stdin = stdin.map_err(|error| Error::writing(&std::env::temp_dir(), &error))?;
    let mut command = Command::new(program);
    command.args(arguments).stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    let (child, _guard) = cleanup::guarded(
        || command.spawn().map(|child| Arc::new(Mutex::new(child))),
        |child| {
            let child = Arc::clone(child);
            move || end_group(&child)
        },
    )
    .map_err(|error| not_started(Path::new(program), &error))?;

    let started = Instant::now();
    let (open, all_closed) = mpsc::channel();
    let stdout =
        drain(lock(&child).stdout().take(), open.clone(), |bytes| bytes.len() <= OUTPUT_CAP);
    let stderr = drain(lock(&child).stderr().take(), open, |bytes| {
        bytes.drain(..bytes.len().saturating_sub(ERROR_TAIL));
        true
    });
    let end = loop {
        // Only the leader counts: a child that it left running must not hold up the hunt.
        let status = lock(&child).inner_mut().try_wait().transpose();
        match status {
            Some(status) => break status.map(End::Exited),
            None if lock(&stdout).len() > OUTPUT_CAP => break Ok(End::Flooded),
            None if started.elapsed() > time_limit => break Ok(End::TimedOut),
            None if is_cancelled() => break Ok(End::Cancelled),
            None => thread::sleep(POLL),
        }
    };
    end_group(&child);
    // An interrupt's kill must not be reported as a crash, so wait here for it to exit.
    cleanup::uninterrupted(|| ());
    let _ = all_closed.recv_timeout(GRACE);
    let [stdout, stderr] = [stdout, stderr].map(|bytes| lock(&bytes).clone());
    let end =
        end.map_err(|error| Error::input(format!("the program cannot be watched: {error}")))?;
    Ok(Finished { end: if stdout.len() > OUTPUT_CAP { End::Flooded } else { end }, stdout, stderr })
}

/// Reads `pipe` until it closes or `go_on` says not to, and then drops `open`.
/// The thread is never joined, since a process that left the group may hold the pipe for ever.
fn drain(
    pipe: Option<impl Read + Send + 'static>,
    open: Sender<()>,
    go_on: fn(&mut Vec<u8>) -> bool,
) -> Shared<Vec<u8>> {
    let mut pipe = pipe.expect("the output is piped");
    let bytes = Shared::<Vec<u8>>::default();
    let shared = Arc::clone(&bytes);
    thread::spawn(move || {
        let _open = open;
        let mut buffer = [0; 8 << 10];
        loop {
            match pipe.read(&mut buffer) {
                Ok(count @ 1..) => lock(&shared).extend_from_slice(&buffer[..count]),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                _ => return,
            }
            if !go_on(&mut lock(&shared)) {
                return;
            }
        }
    });
    bytes
}

fn not_started(program: &Path, error: &io::Error) -> Error {
    let name = program.display().to_string();
    let hint = match program.extension().and_then(|extension| extension.to_str()) {
        _ if name.contains(' ') && !program.exists() => {
            "; no shell runs it, so give its words one by one, without quotes".to_owned()
        }
        Some("py") => format!("; try -- python3 {name}"),
        Some("java") => format!("; try -- java {name}"),
        Some("c" | "cc" | "cpp") => "; compile it first, and name the result".to_owned(),
        _ if error.kind() == io::ErrorKind::NotFound
            && program.is_file()
            && !name.contains('/') =>
        {
            format!("; try -- ./{name}")
        }
        _ => String::new(),
    };
    Error::usage(format!("'{name}' cannot be started: {error}{hint}"))
}
