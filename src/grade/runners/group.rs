//! Processes that end together, with all that they start, even if we are killed.

use std::io;
use std::path::Path;
use std::process::{Child, Command};

use tempfile::TempDir;

pub struct Group {
    // Dropped first, since Windows removes no file that is in use.
    guard: Guard,
    folder: TempDir,
}

impl Group {
    pub fn new() -> io::Result<Self> {
        let folder = TempDir::with_prefix("shadowgap-")?;
        Ok(Self { guard: Guard::new(folder.path())?, folder })
    }

    /// For files that last as long as the group.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn spawn(&self, command: &mut Command) -> io::Result<Child> {
        self.guard.spawn(without_window(command))
    }
}

/// Windows would open a console for each process that a window starts.
pub fn without_window(command: &mut Command) -> &mut Command {
    #[cfg(windows)]
    {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(command, CREATE_NO_WINDOW);
    }
    command
}

/// A shell that leads a process group, and kills it once our end of its input closes.
#[cfg(unix)]
struct Guard(Child);

#[cfg(unix)]
impl Guard {
    fn new(folder: &Path) -> io::Result<Self> {
        use std::os::unix::process::CommandExt;
        use std::process::Stdio;
        const SCRIPT: &str = r#"trap '' HUP INT TERM TTIN TTOU; read -r _; command -p rm -rf -- "$0"; kill -s KILL 0"#;
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", SCRIPT]).arg(folder).process_group(0);
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().map(Self)
    }

    fn spawn(&self, command: &mut Command) -> io::Result<Child> {
        std::os::unix::process::CommandExt::process_group(command, self.0.id().cast_signed())
            .spawn()
    }
}

#[cfg(unix)]
impl Drop for Guard {
    fn drop(&mut self) {
        // This closes its input first.
        let _ = self.0.wait();
    }
}

/// A job, whose processes Windows kills once our handle to it closes.
#[cfg(windows)]
struct Guard(win32job::Job);

#[cfg(windows)]
impl Guard {
    fn new(_: &Path) -> io::Result<Self> {
        let mut limits = win32job::ExtendedLimitInfo::new();
        let job = win32job::Job::create_with_limit_info(limits.limit_kill_on_job_close());
        job.map(Self).map_err(io::Error::other)
    }

    fn spawn(&self, command: &mut Command) -> io::Result<Child> {
        use std::os::windows::io::AsRawHandle;
        let mut child = command.spawn()?;
        // A process that has already ended cannot be assigned, and need not be.
        if let Err(error) = self.0.assign_process(child.as_raw_handle() as isize)
            && child.try_wait()?.is_none()
        {
            child.kill()?;
            return Err(io::Error::other(error));
        }
        Ok(child)
    }
}
