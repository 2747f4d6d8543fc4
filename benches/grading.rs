//! How long `shadowgap grade` takes over one task in each language, from its start to its exit.
//! The programs are the course's own listings.

use std::process::Command;
use std::time::Instant;

const ROUNDS: usize = 3;
const TASKS: [&str; 4] = ["circle-circle", "sat", "push-out", "gjk"];
/// The name, the ending, and the target in seconds.
const LANGUAGES: [(&str, &str, f64); 3] =
    [("JavaScript", "js", 1.0), ("Python", "py", 1.0), ("C#", "cs", 6.0)];

fn main() {
    let folder = tempfile::tempdir().unwrap();
    // The seconds that it took, or why it failed.
    let run = |arguments: &[&str]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_shadowgap"));
        let start = Instant::now();
        let output = command.args(arguments).current_dir(folder.path()).output().unwrap();
        let why = String::from_utf8_lossy(&output.stderr).trim().to_owned();
        if output.status.success() { Ok(start.elapsed().as_secs_f64()) } else { Err(why) }
    };
    println!("| Language (s) | `{}` | Target |", TASKS.join("` | `"));
    println!("|---|{}", "--:|".repeat(TASKS.len() + 1));
    for (language, ending, target) in LANGUAGES {
        let best = |task: &str| {
            let file = format!("{task}.{ending}");
            run(&["code", task, "--out", &file])?;
            let mut rounds = (0..ROUNDS).map(|_| run(&["grade", &file, "--task", task]));
            rounds.try_fold(f64::INFINITY, |best, seconds| seconds.map(|seconds| best.min(seconds)))
        };
        let cells =
            TASKS.map(|task| best(task).map_or_else(|why| why, |seconds| format!("{seconds:.2}")));
        println!("| {language} | {} | {target} |", cells.join(" | "));
    }
}
