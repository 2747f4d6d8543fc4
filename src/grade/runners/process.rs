//! A program in a process of its own.

use std::io::{self, BufRead, BufReader, PipeReader, Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Sender, channel};
use std::thread::{Builder, JoinHandle};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

use super::engine::{Engine, Event, MOST_MEMORY};
use super::group::Group;
use crate::grade::call::Breakdown;
use crate::grade::protocol::FLOOD;

pub struct Process {
    child: Child,
    input: Sender<String>,
    reader: JoinHandle<()>,
    /// Whether it had exited when last asked.
    had_exited: bool,
    _group: Group,
}

impl Process {
    pub fn start(mut command: Command, group: Group, events: &Sender<Event>) -> io::Result<Self> {
        // One pipe keeps what goes to standard error in its place among the replies.
        let (output, writer) = io::pipe()?;
        command.stdin(Stdio::piped()).stdout(writer.try_clone()?).stderr(writer);
        let mut child = group.spawn(&mut command)?;
        let mut stdin = child.stdin.take().ok_or(io::ErrorKind::BrokenPipe)?;
        let (input, requests) = channel::<String>();
        Builder::new().spawn(move || {
            requests.iter().try_for_each(|lines| stdin.write_all(lines.as_bytes()))
        })?;
        let events = events.clone();
        let reader = Builder::new().spawn(move || read_lines(output, &events))?;
        Ok(Self { child, input, reader, had_exited: false, _group: group })
    }

    /// Visits the process and its descendants, parents first.
    fn visit_family(&mut self, mut visit: impl FnMut(&sysinfo::Process)) {
        // Once it has been waited for, its id may be another's.
        if !matches!(self.child.try_wait(), Ok(None)) {
            return;
        }
        let Ok(mut system) = System::new() else { return };
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_memory();
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
        let mut others: Vec<&sysinfo::Process> = system.processes().values().collect();
        let first = Pid::from_u32(self.child.id());
        let mut family: Vec<_> = others.extract_if(.., |process| process.pid() == first).collect();
        while let Some(parent) = family.pop() {
            visit(parent);
            // On Windows an orphan keeps its parent's id, which is then used again.
            family.extend(others.extract_if(.., |process| {
                process.parent() == Some(parent.pid())
                    && process.start_time() >= parent.start_time()
            }));
        }
    }
}

impl Engine for Process {
    fn write(&self, lines: String) {
        let _ = self.input.send(lines);
    }

    fn ended(&mut self) -> Option<Breakdown> {
        let status = self.child.try_wait().ok()??;
        // Its last words may be on their way, but a process that it left may hold the pipe open.
        let is_read = std::mem::replace(&mut self.had_exited, true) || self.reader.is_finished();
        is_read.then_some(Breakdown::Exited { code: status.code() })
    }

    fn hoards_memory(&mut self) -> bool {
        let mut bytes = 0;
        self.visit_family(|process| bytes += process.memory());
        bytes > MOST_MEMORY as u64
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // The group ends the rest, but a descendant can leave a group.
        self.visit_family(|process| _ = process.kill());
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn read_lines(output: PipeReader, events: &Sender<Event>) {
    let mut output = BufReader::new(output);
    let mut line = Vec::new();
    while output.by_ref().take(FLOOD as u64).read_until(b'\n', &mut line).is_ok_and(|n| n > 0) {
        let text = String::from_utf8_lossy(&line).trim_end_matches(['\r', '\n']).to_owned();
        let is_endless = line.len() == FLOOD;
        let event =
            if is_endless { Event::Broke(Breakdown::FloodedOutput) } else { Event::Line(text) };
        if events.send(event).is_err() || is_endless {
            return;
        }
        line.clear();
    }
}

/// The file's name goes by a variable, so that nothing in it is read as a command.
pub fn shell_command(line: &str, file: Option<&Path>) -> Command {
    let with_file = |variable: &str| {
        ["\"{file}\"", "'{file}'", "{file}"]
            .iter()
            .fold(line.to_owned(), |line, mark| line.replace(mark, variable))
    };
    let mut shell = Command::new(if cfg!(windows) { "cmd" } else { "/bin/sh" });
    #[cfg(unix)]
    shell.arg("-c").arg(with_file("\"$SHADOWGAP_FILE\""));
    #[cfg(windows)]
    std::os::windows::process::CommandExt::raw_arg(
        &mut shell,
        format!("/D /S /C \"{}\"", with_file("\"%SHADOWGAP_FILE%\"")),
    );
    // Nor as an option, and a program in this folder can be run by it.
    shell.envs(file.map(|file| ("SHADOWGAP_FILE", Path::new(".").join(file))));
    shell
}
