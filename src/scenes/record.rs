//! OLD: writes what every page shows, to hold the redesign against.

use std::fmt::Write;

use glam::dvec2;

use crate::explain::{FaultyRun, Moment};
use crate::figure::Camera;
use crate::lesson::{self, Task};
use crate::scenes::SCENE_KINDS;
use crate::words::{Language, Words};

#[test]
#[ignore = "writes a record"]
fn write_the_record() {
    let Ok(folder) = std::env::var("RECORD") else { return };
    let only = std::env::var("LESSONS").unwrap_or_default();
    let words = Words::new(Language::find("en").unwrap());
    for lesson in lesson::catalogue() {
        if !only.is_empty() && !only.split(' ').any(|id| id == lesson.id) {
            continue;
        }
        let mut out = String::new();
        for (index, page) in lesson.pages.iter().enumerate() {
            let mut scenes = vec![("page".to_owned(), page.scene.clone())];
            if let Some(Task::Arrange { solution, .. }) = page.exercise.as_ref().map(|it| &it.task)
            {
                scenes.push(("solved".into(), page.scene.changed(solution)));
            }
            for hunt in &page.hunts {
                scenes.push((format!("hunt {}", hunt.mistake), page.scene.changed(&hunt.solution)));
            }
            let mut random = oorandom::Rand64::new(index as u128);
            for round in 0..6 {
                let mut scene = page.scene.clone();
                for body in &mut scene.bodies {
                    let mut shift = || (random.rand_range(0..9) as f64 - 4.0) * 0.5;
                    body.pose.position += dvec2(shift(), shift());
                }
                scenes.push((format!("moved {round}"), scene));
            }
            for (name, scene) in scenes {
                let (analysis, at) = (SCENE_KINDS.analyse(scene), format!("p{} {name}", index + 1));
                let outline = &analysis.outline;
                _ = writeln!(out, "{at} steps {} needed {}", outline.count(), outline.needed());
                for fact in analysis.fact_names() {
                    _ = writeln!(out, "{at} fact {fact} {:?}", analysis.fact(fact).unwrap());
                }
                for mistake in analysis.setup.kind.mistakes {
                    let faulty_run = FaultyRun::new(&analysis, mistake);
                    let value = faulty_run
                        .faulty
                        .fact(mistake.fact)
                        .map(|fact| fact.value.show(&words).plain());
                    _ = writeln!(
                        out,
                        "{at} mistake {} {:?} {value:?}",
                        mistake.id, faulty_run.fault
                    );
                }
                let camera = Camera {
                    centre: dvec2(0.0, 0.0),
                    zoom: 40.0,
                    size: dvec2(900.0, 800.0),
                    y_down: false,
                };
                for step in 0..outline.count().min(80) {
                    let at = format!("{at} s{}", step + 1);
                    let said = analysis.explain(&words, step);
                    _ = writeln!(
                        out,
                        "{at} g{} {} | {}",
                        outline.group_of(step),
                        said.caption.plain(),
                        said.formula.plain()
                    );
                    if name.starts_with("moved") && step + 1 != outline.needed() {
                        continue;
                    }
                    for row in analysis.working(&words, step).rows {
                        _ = writeln!(
                            out,
                            "{at} row {} | {} {:?}",
                            row.label.plain(),
                            row.value.plain(),
                            row.steps
                        );
                    }
                    for pane in 0..analysis.panes() {
                        let sketch = analysis.sketch(&words, pane, &camera, Moment::at(step));
                        sketch
                            .badges
                            .iter()
                            .for_each(|it| _ = writeln!(out, "{at} badge {}", it.text.plain()));
                        sketch.marks.iter().for_each(|it| _ = writeln!(out, "{at} {it:?}"));
                    }
                }
            }
        }
        std::fs::write(format!("{folder}/{}.txt", lesson.id), out).unwrap();
    }
}
