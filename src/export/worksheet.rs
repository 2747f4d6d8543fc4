//! Fresh problems to print, and their key.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use oorandom::Rand64;

use super::Exporter;
use super::booklet::{Booklet, ringed};
use super::exporter::Shot;
use super::html::element;
use crate::explain::unused_problem;
use crate::lesson::{Exercise, Lesson, Page, Scene};
use crate::scenes::SCENE_KINDS;
use crate::words::Message;

pub const MOST_PROBLEMS: usize = 100;

/// Which worksheet is wanted. The same order always gives the same one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Order {
    pub seed: u64,
    pub count: usize,
}

impl Default for Order {
    fn default() -> Self {
        Self { seed: 1, count: 6 }
    }
}

/// Two HTML files.
#[derive(Clone, Debug, PartialEq)]
pub struct Worksheet {
    pub problems: String,
    pub key: String,
}

struct Problem<'a> {
    page: &'a Page,
    exercise: &'a Exercise,
    scene: Scene,
}

impl Worksheet {
    pub fn new(exporter: Exporter<'_>, lesson: &Lesson, order: Order) -> Result<Self, Message> {
        let drawn = draw(lesson, order)?;
        let (sheet, key) = (Booklet::new(exporter), Booklet::new(exporter));
        let blank = |id: &'static str| element("p.blank", sheet.say(message!(id)));
        let mut problems = element("div.owner", blank("export-name") + &blank("export-date"));
        let mut answers = String::new();
        for (index, Problem { page, exercise, scene }) in drawn.into_iter().enumerate() {
            let analysis = SCENE_KINDS.analyse(scene);
            let heading = element("h2", ringed(index + 1) + &sheet.title(&page.title));
            let text = heading.clone() + &sheet.question(&analysis, exercise);
            let figure = sheet.figure(Shot::opening(&analysis, page), page);
            problems += &element("section.problem", sheet.spread(&analysis, &text, &figure));
            let heading = heading + &element("div.asked", key.prose(&analysis, &exercise.ask));
            answers += &element("section.problem", key.answer(&heading, &analysis, page, exercise));
        }
        let kind = |id: &'static str| message!(id, seed = order.seed.to_string());
        let problems = sheet.finish(lesson, kind("export-worksheet"), &problems);
        Ok(Self { problems, key: key.finish(lesson, kind("export-key"), &answers) })
    }

    pub fn is_possible(lesson: &Lesson) -> bool {
        varying(lesson).next().is_some()
    }

    /// Where the key of a worksheet goes: `week-3-key.html` for `week-3.html`.
    pub fn key_path(path: &Path) -> PathBuf {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push("-key.html");
        path.with_file_name(name)
    }
}

fn varying(lesson: &Lesson) -> impl Iterator<Item = (&Page, &Exercise)> + Clone {
    let exercises = lesson.pages.iter().filter_map(|page| Some((page, page.exercise.as_ref()?)));
    exercises.filter(|(_, exercise)| {
        exercise.task.question().is_some_and(|question| !question.vary.is_empty())
    })
}

/// The exercises take turns, and none repeats a problem before it has set all that it has.
/// A longer sheet starts with the problems of a shorter one.
fn draw(lesson: &Lesson, order: Order) -> Result<Vec<Problem<'_>>, Message> {
    if !Worksheet::is_possible(lesson) {
        return Err(message!("export-no-problems"));
    }
    let mut seeds = Rand64::new(order.seed.into());
    let mut drawn: Vec<Problem> = Vec::new();
    let mut used: BTreeMap<&str, Vec<Scene>> = BTreeMap::new();
    for (page, exercise) in varying(lesson).cycle().take(order.count) {
        let (seed, used) = (seeds.rand_u64(), used.entry(&exercise.id).or_default());
        let fresh = |used: &[Scene]| {
            unused_problem(SCENE_KINDS, &page.scene, &exercise.task, seed, &|scene| {
                used.contains(scene)
            })
        };
        let scene = fresh(used).or_else(|| {
            used.clear();
            fresh(used)
        });
        let scene =
            scene.ok_or_else(|| message!("export-no-fresh-problem", line = exercise.line))?;
        used.push(scene.clone());
        drawn.push(Problem { page, exercise, scene });
    }
    Ok(drawn)
}
