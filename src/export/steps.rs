//! A run on paper: each step, the table of its working, and its code.

use std::ops::Range;

use egui::vec2;
use glam::{DVec2, dvec2};

use super::Picture;
use super::booklet::{Booklet, FULL_WIDTH};
use super::html::{self, element, escaped};
use super::studio::{Look, Shot};
use crate::collide::listing::{Line, Listing};
use crate::figure::{Camera, Sketch};
use crate::lesson::Page;
use crate::scenes::Study;

/// Of a longer run, the first steps and the last few are printed.
const MOST_STEPS: usize = 60;
const LAST_STEPS: usize = 4;
/// Of the statement that a step lights.
const MOST_LINES_QUOTED: usize = 3;
/// Two stand side by side.
const HALF_WIDTH: DVec2 = dvec2(470.0, 320.0);
const PLOT_WIDTH: f32 = 420.0;

impl Booklet<'_> {
    /// Up to the step that ends the test, or the one that the page opens on if that is later.
    pub fn steps(&self, study: &Study, page: &Page) -> String {
        let count =
            study.outline.needed().max(study.step_at(page.start) + 1).min(study.outline.count());
        let skipped = if count > MOST_STEPS {
            MOST_STEPS - LAST_STEPS..count - LAST_STEPS
        } else {
            count..count
        };
        let printed: Vec<usize> = (0..skipped.start).chain(skipped.end..count).collect();
        let lines = study.outline.listing.map(|listing| listing.lines()).unwrap_or_default();
        let (class, size) = if study.panes() > 1 {
            ("div.steps wide", FULL_WIDTH)
        } else {
            ("div.steps", HALF_WIDTH)
        };
        let left_out = |id: &'static str, steps: Range<usize>| {
            element("p.omitted", self.say(message!(id, first = steps.start + 1, last = steps.end)))
        };
        // The steps of one axis share a camera. Where there are no such groups, all steps do.
        let outline = &study.outline;
        let is_grouped = outline.group_of(outline.count().saturating_sub(1)) + 1 < outline.count();
        let mut all = String::new();
        for group in printed
            .chunk_by(|&one, &next| !is_grouped || outline.group_of(one) == outline.group_of(next))
        {
            if self.is_full() {
                all += &left_out("export-steps-too-large", group[0]..count);
                break;
            }
            let look = |step: usize| {
                if step + 1 < outline.needed() { Look::Underway } else { Look::Whole }
            };
            let shots: Vec<Shot> =
                group.iter().map(|&step| Shot { study, step, look: look(step) }).collect();
            let cameras = self.studio.cameras(&shots, size, page.frame);
            for shot in shots {
                if shot.step == skipped.end {
                    all += &left_out("export-steps-left-out", skipped.clone());
                }
                let words =
                    self.explanation(study, shot.step) + &quotation(study, &lines, shot.step);
                all += &element("div.step", self.figure_through(shot, &cameras) + &words);
            }
        }
        element(class, all)
    }

    /// The caption and the formula.
    pub fn explanation(&self, study: &Study, step: usize) -> String {
        let words = self.studio.words;
        let explanation = study.explain(words, step);
        let number =
            (study.outline.count() > 0).then(|| self.say(message!("export-step", step = step + 1)));
        let caption =
            element("b.number", number.unwrap_or_default()) + &html::rich(&explanation.caption);
        element("p.caption", caption)
            + &element("p.formula", html::rich(&explanation.formula))
            + &element("p.omitted", html::rich(&study.overrun(words, step).unwrap_or_default()))
    }

    /// The table beside the figure on screen, with its plot.
    pub fn working(&self, study: &Study, step: usize) -> String {
        let working = study.working(self.studio.words, step);
        let rows = working.rows.iter().map(|row| {
            format!(
                "<tr><th>{}</th><td>{}</td></tr>\n",
                html::rich(&row.label),
                html::rich(&row.value)
            )
        });
        let mut inside = element("table", rows.collect::<String>());
        if working.plot_height > 0.0 {
            inside += &self.embed(|| self.plot(study, step, &working.title, working.plot_height));
        }
        if inside.is_empty() {
            inside
        } else {
            element("div.working", element("h3", escaped(&working.title)) + &inside)
        }
    }

    fn plot(&self, study: &Study, step: usize, title: &str, height: f32) -> Picture {
        let size = dvec2(PLOT_WIDTH.into(), height.into());
        let camera = Camera { centre: size / 2.0, zoom: 1.0, size, y_down: false };
        let mut sketch = Sketch { grid: false, ..Sketch::new(&camera) };
        study.run.plot(study.stage(self.studio.words), step, &mut sketch);
        let panes =
            vec![(self.studio.drawing(&sketch, &camera, &self.theme), vec2(PLOT_WIDTH, height))];
        Picture { panes, theme: self.theme, description: title.to_owned() }
    }

    pub fn listing(&self, listing: Listing) -> String {
        let lines = listing.lines();
        let mut first = 0;
        let functions =
            lines.chunk_by(|one, next| one.text != "}" || !next.text.is_empty()).map(|function| {
                let range = first..first + function.len();
                first = range.end;
                numbered(&lines, range, 0)
            });
        let heading = element("h3", self.say(message!("export-code", file = listing.file)));
        element("div.listing", heading + &functions.collect::<String>())
    }
}

/// The code that a step lights.
fn quotation(study: &Study, lines: &[Line], step: usize) -> String {
    let Some(lit) = study.outline.lit(lines, step) else { return String::new() };
    let indent = lines[lit.start].text.len() - lines[lit.start].text.trim_start().len();
    let whole = numbered(lines, lit.start..lit.end.min(lines.len()), indent);
    if lit.len() <= MOST_LINES_QUOTED {
        return whole;
    }
    let mut cut = lines[..lit.start + MOST_LINES_QUOTED].to_vec();
    cut[lit.start + MOST_LINES_QUOTED - 1].text += " …";
    numbered(&cut, lit.start..cut.len(), indent)
}

/// Lines are numbered down the listing, so that steps can point into it.
fn numbered(lines: &[Line], range: Range<usize>, indent: usize) -> String {
    let line = |index: usize| {
        let text =
            lines[index].text.strip_prefix(&" ".repeat(indent)).unwrap_or(&lines[index].text);
        let tag = if text.trim_start().starts_with("//") { "i" } else { "span" };
        format!("<div><small>{}</small><{tag}>{}</{tag}></div>", index + 1, escaped(text))
    };
    element("div.code", range.map(line).collect::<String>())
}
