//! What a student reads is true as printed, and makes sense where it is read.

use std::collections::BTreeSet;

use glam::dvec2;

use crate::explain::{Analysis, Moment, fresh_problem};
use crate::figure::{Camera, Form};
use crate::lesson::{self, Medium, Page, Scene, Task, Text};
use crate::scenes::SCENE_KINDS;
use crate::words::proofreading::Claim;
use crate::words::{Language, Rich, Words};

const SEEDS: u64 = 30;
/// Of a longer run, this many steps are read, evenly spread.
const MOST_STEPS: usize = 24;

/// The page's own scene, its solutions, and the problems that practice and worksheets draw.
fn scenes(page: &Page) -> Vec<Scene> {
    let mut scenes = vec![page.scene.clone()];
    scenes.extend(page.hunts.iter().map(|hunt| page.scene.changed(&hunt.solution)));
    match page.exercise.as_ref().map(|exercise| &exercise.task) {
        Some(Task::Arrange { solution, .. }) => scenes.push(page.scene.changed(solution)),
        Some(task) => {
            scenes.extend(
                (0..SEEDS).filter_map(|seed| fresh_problem(SCENE_KINDS, &page.scene, task, seed)),
            );
        }
        None => {}
    }
    scenes
}

fn prose(page: &Page, analysis: &Analysis, words: &Words, medium: Medium) -> Vec<Rich> {
    let mut texts: Vec<&Text> = page.hunts.iter().map(|hunt| &hunt.hint).collect();
    texts.push(&page.text);
    if let Some(exercise) = &page.exercise {
        texts.extend([&exercise.ask, &exercise.hint, &exercise.worked]);
        let traps = exercise.task.question().into_iter().flat_map(|question| &question.traps);
        texts.extend(traps.map(|trap| &trap.text).filter(|_| medium == Medium::Screen));
    }
    let paragraphs = texts.into_iter().flat_map(|text| analysis.prose_on(medium, words, text));
    paragraphs.map(|paragraph| paragraph.text).collect()
}

fn labels(analysis: &Analysis, words: &Words, step: usize) -> Vec<Rich> {
    let camera =
        Camera { centre: dvec2(0.0, 0.0), zoom: 30.0, size: dvec2(900.0, 900.0), y_down: false };
    let mut labels = Vec::new();
    for pane in 0..analysis.panes() {
        let sketch = analysis.sketch(words, pane, &camera, Moment::at(step));
        labels.extend(sketch.badges.into_iter().map(|badge| badge.text));
        labels.extend(sketch.marks.into_iter().filter_map(|mark| match mark.form {
            Form::Label { text, .. } => Some(text),
            _ => None,
        }));
    }
    labels
}

/// The caption, the formula and the table of a step.
pub fn explanations(analysis: &Analysis, words: &Words, step: usize) -> Vec<Rich> {
    let explanation = analysis.explain(words, step);
    let rows =
        analysis.working(words, step).rows.into_iter().flat_map(|row| [row.label, row.value]);
    rows.chain([explanation.caption, explanation.formula]).collect()
}

#[test]
fn every_equation_is_true_as_printed() {
    let languages: Vec<Words> = Language::all().into_iter().map(Words::new).collect();
    let (mut checked, mut untrue) = (0, BTreeSet::new());
    for lesson in lesson::catalogue() {
        for (page, number) in lesson.pages.iter().zip(1..) {
            for (index, scene) in scenes(page).into_iter().enumerate() {
                let (analysis, mut texts) = (SCENE_KINDS.analyse(scene), Vec::new());
                for words in &languages {
                    texts.extend(prose(page, &analysis, words, Medium::Screen));
                    texts.extend(prose(page, &analysis, words, Medium::Paper));
                }
                // Steps are many, so for them the languages take turns.
                let (words, count) =
                    (&languages[index % languages.len()], analysis.outline.count());
                for step in (0..count).rev().step_by(count.div_ceil(MOST_STEPS).max(1)) {
                    texts.extend(explanations(&analysis, words, step));
                    texts.extend(labels(&analysis, words, step));
                }
                for text in &texts {
                    let claims = Claim::all_in(text);
                    checked += claims.len();
                    let failures = claims.iter().filter(|claim| !claim.holds());
                    untrue
                        .extend(failures.map(|claim| format!("{} {number}: {claim:?}", lesson.id)));
                }
            }
        }
    }
    assert!(untrue.is_empty(), "{untrue:#?}");
    assert!(checked > 10_000, "only {checked} equations were found");
}

#[test]
fn paper_asks_for_no_mouse_and_no_keys() {
    let screen_words = "drag|press |click|slider|knob|round handle|square handle| cling|shift|\
        switch it|switch on|switch the|switch each|klávesou| táhněte|tiskněte|klikn|posuvník|úchyt|\
        zapněte|ドラッグ|キーで|キーを|クリック|スライダー|ハンドル|つまみ|オンにし|→ を押";
    let mut found = BTreeSet::new();
    for words in Language::all().into_iter().map(Words::new) {
        for page in lesson::catalogue().iter().flat_map(|lesson| &lesson.pages) {
            let analysis = SCENE_KINDS.analyse(page.scene.clone());
            let mut texts = prose(page, &analysis, &words, Medium::Paper);
            let steps = 0..analysis.outline.count();
            texts.extend(steps.map(|step| analysis.explain(&words, step).caption));
            let texts = texts.iter().map(|text| format!(" {}", text.plain().to_lowercase()));
            found.extend(
                texts.filter(|text| screen_words.split('|').any(|word| text.contains(word))),
            );
        }
    }
    assert!(found.is_empty(), "{found:#?}");
}
