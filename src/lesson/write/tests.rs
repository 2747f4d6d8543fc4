use glam::{DVec2, dvec2};
use oorandom::Rand32;

use super::*;
use crate::geometry::{Pose, Shape, unit_vector};
use crate::lesson::Body;
use crate::lesson::read::tests::EVERY_KEY;

const EN: Language = Language::ENGLISH;

/// The same things as people also write them: inline, lone, and under headers of their own.
const OTHER_STYLES: &str = r#"format = 1
shape = [
  { name = "A", kind = "rect", size = [1, 2] }, # the box
  { name = "B", kind = "point" },
]
[set]
aim = 1
[[page]]
title = { en = "One", cs = "Jedna" }
shape = { name = "C", kind = "circle", radius = 1 }
[[page.hunt]]
mistake = "m"
hint = "h"
solution = {}
[page.set.C]
x = 2
[[page.hunt]]
mistake = "n"
hint = "h"
solution = {}
"#;
const ALL_INLINE: &str = "format = 1\npage = [{ title = 'One', set.A.x = 1 }, { text = 'Two' }]\n\
                          [shape]\nname = 'A'\nkind = 'point'\n";

fn parse(source: &str) -> Lesson {
    Lesson::parse("", source).unwrap()
}

fn edited(page: Option<usize>, edit: impl FnOnce(&mut Scene)) -> Result<String, Message> {
    let lesson = parse(EVERY_KEY);
    let mut scene = page.map_or(&lesson.scene, |page| &lesson.pages[page].scene).clone();
    edit(&mut scene);
    set_scene(EVERY_KEY, page, &scene)
}

/// The lines that only the new text has.
fn additions(new: &str) -> Vec<&str> {
    new.lines().filter(|line| !EVERY_KEY.lines().any(|old| old == *line)).collect()
}

#[test]
fn a_new_file_says_only_what_it_must() {
    let pose = Pose::at(dvec2(-3.2, 2.0));
    let body = Body { name: "A".into(), shape: Shape::circle(1.5).unwrap(), pose, parent: None };
    let expected = "format = 1\n\n[[shape]]\nname = \"A\"\nkind = \"circle\"\nradius = 1.5\n\
                    position = [-3.2, 2]\n";
    assert_eq!(new_file(&Scene { bodies: vec![body], ..Scene::default() }).unwrap(), expected);
}

#[test]
fn saving_what_was_read_changes_nothing() {
    for page in [None, Some(0), Some(1), Some(2)] {
        assert_eq!(edited(page, |_| {}).unwrap(), EVERY_KEY);
    }
}

#[test]
fn a_drag_on_a_page_changes_one_line() {
    let moved = edited(Some(1), |scene| scene.bodies[0].pose.rotation = 5.0).unwrap();
    assert_eq!(moved.replace("rotation = 5\n", ""), EVERY_KEY);
    let moved = edited(Some(0), |scene| scene.bodies[1].pose.position.x = 1.25).unwrap();
    assert_eq!(moved, EVERY_KEY.replace("position = [1, 2]", "position = [1.25, 2]"));
}

#[test]
fn pages_keep_their_scenes_when_the_lessons_changes() {
    let moved = edited(None, |scene| scene.bodies[0].pose.position.y = 9.0).unwrap();
    let lines = additions(&moved);
    assert_eq!((lines.len(), lines[0]), (3, "position = [-3.2, 9]   # up and to the left"));
    let without_shield = edited(None, |scene| drop(scene.bodies.pop())).unwrap();
    for source in [moved, without_shield] {
        assert_eq!(unplaced(parse(&source)).pages, unplaced(parse(EVERY_KEY)).pages);
    }
}

#[test]
fn a_shape_that_an_exercise_needs_cannot_go() {
    assert_eq!(
        edited(Some(0), |scene| drop(scene.bodies.pop())).unwrap_err().id,
        "write-shape-needed"
    );
}

#[test]
fn a_page_whose_shapes_are_the_lessons_again_keeps_no_copy_of_them() {
    let shape = |name: &str| format!("\n[[shape]]\nname = '{name}'\nkind = 'circle'\nradius = 1\n");
    let shapes = ["A", "B", "C"].map(shape).concat();
    let source = format!("format = 1\npair = ['A', 'C']\n{shapes}\n[[page]]\ntitle = 'One'\n");
    let original = parse(&source).scene;
    let changes: [fn(&mut Scene); 3] = [
        |scene| scene.bodies[2].name = "Ship".into(),
        |scene| scene.bodies[0].shape = Shape::Point,
        |scene| scene.bodies.push(Body { name: "D".into(), ..scene.bodies[0].clone() }),
    ];
    for change in changes {
        let mut scene = original.clone();
        change(&mut scene);
        let changed = set_scene(&source, Some(0), &scene).unwrap();
        assert_eq!(set_scene(&changed, Some(0), &original).unwrap(), source);
        let remarked = changed.replacen("[[page.shape]]", "# Mine\n[[page.shape]]", 1);
        assert!(set_scene(&remarked, Some(0), &original).unwrap().contains("# Mine"));
    }
}

#[test]
fn a_comment_stays_with_its_vertex() {
    let outline = [(0, 0), (1, -1), (2, 0), (0, 2)].map(|(x, y)| dvec2(x.into(), y.into()));
    let mut scene = parse(EVERY_KEY).scene;
    let bare = &EVERY_KEY[..EVERY_KEY.find("# The first page").unwrap()];
    scene.bodies[1].shape = Shape::polygon(outline).unwrap();
    let grown = set_scene(bare, None, &scene).unwrap();
    assert_eq!(grown, bare.replace("angle\n", "angle\n  [1, -1],\n"));
    assert_eq!(set_scene(&grown, None, &parse(bare).scene).unwrap(), bare);
}

#[test]
fn a_text_changes_in_one_language_and_the_file_keeps_its_line_ends() {
    let windows = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let written = set_text(&windows(EVERY_KEY), Label::PageTitle(0), EN, "New").unwrap();
    assert_eq!(written, windows(&EVERY_KEY.replace("\"Arrange\"", "\"New\"")));
}

#[test]
fn a_page_moves_with_its_comment_and_its_exercise_keeps_its_id() {
    let moved = move_page(EVERY_KEY, 1, 0).unwrap();
    assert_eq!(additions(&moved), ["id = \"page-2\""]);
    assert!(moved.contains("parent = \"B\"\n\n# The second page.\n[[page]]\ntitle = \"Compute\""));
    assert_eq!(move_page(EVERY_KEY, 0, 3).unwrap_err().id, "no-such-page");
}

/// With no line numbers, which any edit may change.
fn unplaced(mut lesson: Lesson) -> Lesson {
    for page in &mut lesson.pages {
        page.line = 0;
        page.exercise.iter_mut().for_each(|exercise| exercise.line = 0);
        page.hunts.iter_mut().for_each(|hunt| hunt.line = 0);
    }
    lesson
}

struct Dice(Rand32);

impl Dice {
    fn below(&mut self, count: usize) -> usize {
        self.0.rand_range(0..count as u32) as usize
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }

    fn length(&mut self) -> f64 {
        let any = f64::from(self.0.rand_float()) / 3.0 + 0.01;
        self.pick(&[1.0, 2.0, any])
    }

    fn vector(&mut self) -> DVec2 {
        dvec2(self.length(), self.length())
    }

    fn name(&mut self) -> String {
        self.pick(&["A", "B", "C", "aim", "a.b", "<\"&'>", "図形", "x = 1 # \\"]).to_owned()
    }

    fn shape(&mut self) -> Shape {
        let count = 3 + self.below(7);
        let corner = |index| unit_vector(360.0 * index as f64 / count as f64);
        let polygon = Shape::polygon((0..count).map(corner));
        let shapes =
            [Ok(Shape::Point), Shape::circle(self.length()), Shape::rect(self.vector()), polygon];
        self.pick(&shapes).unwrap()
    }

    /// Adds bodies only at the end and removes only the last, so that exercises mean the same.
    fn change(&mut self, old: &Scene) -> Scene {
        let mut scene = old.clone();
        for _ in 0..=self.below(3) {
            let count = scene.bodies.len();
            let (index, id) = (self.below(count), self.pick(&[None, Some("sat"), Some("other")]));
            let body = &mut scene.bodies[index];
            match self.below(13) {
                0 => body.pose.position = self.vector(),
                1 => body.pose.scale = self.vector(),
                2 => body.pose = Pose::default().turned(self.pick(&[0.0, -30.0])),
                3 => body.shape = self.shape(),
                4 => body.name = self.name(),
                5 => body.parent = Some(self.below(count)).filter(|&parent| parent < index),
                6 => scene.bodies.push(Body { name: self.name(), ..old.bodies[0].clone() }),
                7 => scene.bodies.truncate(count.max(2) - 1),
                8 => (scene.pair, scene.y_down) = ([index, self.below(count)], index == 0),
                9 => scene.test = id.map(String::from),
                10 => scene.view = id.map(String::from),
                11 => drop(scene.settings.insert(self.name(), self.length())),
                _ => drop(scene.settings.pop_first()),
            }
        }
        if scene.validate().is_ok() { scene } else { self.change(old) }
    }

    /// Makes one edit both to the text and to the model.
    fn edit(&mut self, source: &str, lesson: &mut Lesson) -> Result<String, Message> {
        let count = lesson.pages.len();
        let [page, other] = [(); 2].map(|()| self.below(count.max(1)));
        let text = self.pick(&["plain", "two\r\nlines\n", "'''\"\"\"\\ \u{0}", "\n[[page]]"]);
        match self.below(if count == 0 { 2 } else { 7 }) {
            0 => {
                lesson.scene = self.change(&lesson.scene);
                set_scene(source, None, &lesson.scene)
            }
            1 => {
                let (scene, start) = (self.change(&lesson.scene), Start::Step(page));
                let new = NewPage { title: "", text, language: EN, start, scene: &scene };
                let written = add_page(source, &new)?;
                let added = parse(&written).pages.pop().unwrap().text;
                assert_eq!(added.get(EN), text);
                lesson.pages.push(Page { text: added, scene, start, ..Page::default() });
                Ok(written)
            }
            2 => {
                lesson.pages.remove(page);
                delete_page(source, page)
            }
            3 => {
                let moved = lesson.pages.remove(page);
                lesson.pages.insert(other, moved);
                move_page(source, page, other)
            }
            4 => {
                let written = set_text(source, Label::PageTitle(page), EN, text)?;
                lesson.pages[page].title = parse(&written).pages.remove(page).title;
                assert_eq!(lesson.pages[page].title.get(EN), text);
                Ok(written)
            }
            _ => {
                lesson.pages[page].scene = self.change(&lesson.pages[page].scene);
                set_scene(source, Some(page), &lesson.pages[page].scene)
            }
        }
    }
}

#[test]
fn what_is_written_reads_back_as_the_same_model() {
    for seed in 0..crate::lesson::fuzz::rounds(40) {
        let mut dice = Dice(Rand32::new(seed));
        let fresh = new_file(&dice.change(&parse(EVERY_KEY).scene)).unwrap();
        let mut source = dice.pick(&[EVERY_KEY, OTHER_STYLES, ALL_INLINE, &fresh]).to_owned();
        for _ in 0..10 {
            let mut lesson = parse(&source);
            match dice.edit(&source, &mut lesson) {
                Ok(written) => {
                    assert_eq!(unplaced(parse(&written)), unplaced(lesson), "{seed}\n{written}");
                    source = written;
                }
                Err(refusal) => {
                    let is_for_an_exercise =
                        refusal.id == "write-shape-needed" && source.contains("[page.exercise]");
                    assert!(is_for_an_exercise, "{seed}: {refusal:?}\n{source}");
                }
            }
        }
    }
}
