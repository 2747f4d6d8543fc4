//! `shadowgap grade`

mod files;
mod marks;
mod report;
mod rows;
mod spreadsheet;

use std::path::PathBuf;
use std::time::Duration;

use clap::{Arg, ArgAction, ArgMatches, value_parser};
use files::Found;
pub use files::language_of;
use indicatif::{ProgressBar, ProgressStyle};
use marks::{Marks, Order};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::{Console, Outcome, Subcommand, flag, option};
use crate::grade::{TASKS, Task};
use crate::lesson::{Problem, advice};
use crate::ui::Contents;
use crate::words::{Message, Words, typed::excerpt};

pub const COMMAND: Subcommand = Subcommand { name: "grade", arguments, run };

const BETWEEN_LOOKS: Duration = Duration::from_millis(200);

fn arguments(words: &Words) -> Vec<Arg> {
    let files = Arg::new("files").value_name("FILE|FOLDER").num_args(1..);
    vec![
        files
            .required_unless_present("run")
            .value_parser(value_parser!(PathBuf))
            .help(words.text("help-argument-programs")),
        option(words, "task", "TASK").action(ArgAction::Append).value_delimiter(','),
        flag(words, "json"),
        option(words, "csv", "PATH.csv").num_args(0..=1).value_parser(value_parser!(PathBuf)),
        flag(words, "watch").requires("files"),
        option(words, "run", "COMMAND"),
    ]
}

pub fn find_task(id: &str) -> Result<&'static Task, Message> {
    Task::find(&id.to_lowercase()).ok_or_else(|| {
        let advice = advice(id, TASKS.iter().map(|task| task.id));
        message!("no-such-task", task = excerpt(id), advice = advice)
    })
}

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Words,
    Json,
    Csv,
}

struct Request<'a> {
    paths: Vec<&'a PathBuf>,
    order: Order<'a>,
    /// Of standard output.
    format: Format,
    csv: Option<&'a PathBuf>,
}

fn run(matches: &ArgMatches, console: &mut Console) -> Outcome {
    let request = Request::given(matches)?;
    if !matches.get_flag("watch") {
        return request.carry_out(console);
    }
    loop {
        let graded = files::stamps(&request.paths);
        if let Err(message) = request.carry_out(console) {
            console.warn(&message);
        }
        if !console.flush() {
            return Ok(());
        }
        console.warn(&message!("grade-watching"));
        // An editor may save in steps, so the change must also have come to rest.
        let mut last = graded.clone();
        loop {
            std::thread::sleep(BETWEEN_LOOKS);
            let before = std::mem::replace(&mut last, files::stamps(&request.paths));
            if last != graded && last == before {
                break;
            }
        }
        if request.format == Format::Words {
            console.line(&format!("\n{}", "─".repeat(60)));
        }
    }
}

impl<'a> Request<'a> {
    fn given(matches: &'a ArgMatches) -> Result<Self, Message> {
        let asked = matches.get_many::<String>("task").into_iter().flatten();
        let asked: Vec<&Task> = asked.map(|id| find_task(id)).collect::<Result<_, _>>()?;
        let tasks = TASKS.iter().filter(|task| asked.contains(task)).collect();
        let csv = matches.get_one::<PathBuf>("csv");
        // Or `--csv a.py b.py` would replace a student's file.
        if let Some(path) = csv.filter(|path| files::ending(path) != "csv") {
            let file = path.display().to_string();
            return Err(message!("export-unknown-ending", file = file, endings = ".csv"));
        }
        let format = match (matches.get_flag("json"), matches.contains_id("csv") && csv.is_none()) {
            (true, true) => return Err(message!("grade-two-formats")),
            (true, false) => Format::Json,
            (false, true) => Format::Csv,
            (false, false) => Format::Words,
        };
        let order = Order { tasks, command: matches.get_one::<String>("run").map(String::as_str) };
        let paths = matches.get_many("files").into_iter().flatten().collect();
        Ok(Self { paths, order, format, csv })
    }

    fn carry_out(&self, console: &mut Console) -> Outcome {
        match self.paths[..] {
            [] => self.one(self.order.mark(None), console),
            [path] if !path.is_dir() => self.one(self.order.mark(Some(path)), console),
            _ => self.many(console),
        }
    }

    fn one(&self, marks: Marks, console: &mut Console) -> Outcome {
        match self.format {
            Format::Words => report::in_full(&marks, console),
            Format::Json => console.json(&marks.json(&console.words)),
            Format::Csv => {}
        }
        self.write_csv(std::slice::from_ref(&marks), console)?;
        let grades = marks.grades.map_err(|why| Problem::from(why).in_file(&marks.name))?;
        match grades.iter().filter(|grade| !grade.passed()).count() {
            0 => Ok(()),
            failed => Err(message!("grade-tasks-failed", failed = failed, of = grades.len())),
        }
    }

    fn many(&self, console: &mut Console) -> Outcome {
        #[derive(Serialize)]
        struct Class<T> {
            files: Vec<T>,
        }

        if self.order.command.is_some_and(|line| !line.contains("{file}")) {
            return Err(message!("grade-run-needs-file"));
        }
        let Found { mut programs, skipped } = files::find(&self.paths);
        if let Some(first) = skipped.first() {
            let first = first.display().to_string();
            console.warn(&message!("grade-skipped", count = skipped.len(), first = first));
        }
        if !programs.is_empty() {
            rows::add_empty_folders(&mut programs, &self.paths);
        }
        let helpers = rows::take_helpers(&mut programs, &self.paths, &self.order.tasks);
        for helper in helpers {
            let file = report::one_line(&helper.to_string_lossy());
            console.warn(&message!("grade-helper", file = file));
        }
        let widths = programs.iter().map(|path| path.to_string_lossy().width());
        let width = widths.max().ok_or(message!("grade-no-files"))?;
        let style = ProgressStyle::with_template("{bar:30} {pos}/{len}  {wide_msg}");
        let bar = ProgressBar::new(programs.len() as u64);
        bar.set_style(style.expect("the template is valid"));
        let mut all = Vec::new();
        for path in &programs {
            bar.set_message(report::one_line(&path.to_string_lossy()));
            let marks = self.order.mark(Some(path));
            if self.format == Format::Words {
                bar.suspend(|| {
                    console.line(&report::row(&marks, width, &console.words));
                    console.flush();
                });
            }
            bar.inc(1);
            all.push(marks);
        }
        bar.finish_and_clear();
        if self.format == Format::Json {
            let files = all.iter().map(|marks| marks.json(&console.words)).collect();
            console.json(&Class { files });
        }
        self.write_csv(&all, console)?;
        match all.iter().filter(|marks| !marks.passed()).count() {
            0 => Ok(()),
            failed => Err(message!("grade-files-failed", failed = failed, of = all.len())),
        }
    }

    fn write_csv(&self, all: &[Marks], console: &mut Console) -> Outcome {
        let text = || spreadsheet::csv(all, &self.order.tasks, &console.words);
        if let Some(path) = self.csv {
            crate::platform::save(path, &Contents::File(text().into_bytes()))?;
            if self.format == Format::Words {
                console.say(&message!("export-written", file = path.display().to_string()));
            }
        } else if self.format == Format::Csv {
            console.line(text().trim_end());
        }
        Ok(())
    }
}
