use egui::{Key, Modifiers};

use crate::explain::Value;
use crate::lesson::{self, Answer, Task};
use crate::platform::Headless;

impl Headless {
    fn has_solved(&self, lesson: &str, id: &str) -> bool {
        self.app.saved.progress[lesson].solved.contains(id)
    }

    /// Tabs to the first control whose label is wanted.
    fn tab_to(&mut self, is_wanted: impl Fn(&Self, egui::Response) -> bool) {
        for _ in 0..40 {
            self.press(Key::Tab, Modifiers::NONE);
            self.wait(1);
            let focused =
                self.ctx.memory(egui::Memory::focused).and_then(|id| self.ctx.read_response(id));
            if focused.is_some_and(|response| is_wanted(self, response)) {
                return;
            }
        }
        panic!("Tab never gets there");
    }

    fn answer_by_keyboard(&mut self, answer: &Answer) {
        let typed = match (answer, self.state().attempt().unwrap().sought()) {
            (_, Some(choice @ Value::Choice { .. })) => {
                let label = choice.show(&self.app.look.words).plain();
                self.tab_to(|app, button| {
                    let inside = app
                        .texts()
                        .into_iter()
                        .filter(|text| button.rect.contains(text.1.center()));
                    inside.map(|text| text.0).collect::<String>() == label
                });
                return self.key(Key::Enter);
            }
            (Answer::Vector(vector), _) => format!("({}, {})", vector.x, vector.y),
            (Answer::Number(number), _) => number.to_string(),
            (Answer::Choice(word), _) => word.clone(),
        };
        self.tab_to(|app, field| {
            egui::TextEdit::load_state(&app.ctx, field.id).is_some() && field.rect.width() > 100.0
        });
        self.enter(&typed);
    }
}

#[test]
fn every_question_hides_its_verdict_and_can_be_answered_without_a_mouse() {
    for lesson in lesson::catalogue() {
        for (index, page) in lesson.pages.iter().enumerate() {
            let Some(exercise) = &page.exercise else { continue };
            let (Task::Predict(question) | Task::Compute(question)) = &exercise.task else {
                continue;
            };
            let mut app = Headless::open(&lesson.id, index);
            assert!(
                app.state().is_answer_hidden() && app.shows("Answer hidden"),
                "{} {index}",
                lesson.id
            );
            app.answer_by_keyboard(&question.solution);
            assert!(app.has_solved(&lesson.id, &exercise.id), "{} {index}", lesson.id);
        }
    }
}

#[test]
fn a_known_wrong_answer_is_named_and_drawn() {
    let mut app = Headless::open("circle-circle", 2);
    app.click("a number");
    app.enter("５");
    assert!(
        app.shows("from centre to centre")
            && app.shows("your answer")
            && app.state().is_answer_hidden()
    );
    app.enter("1,5");
    assert!(app.has_solved("circle-circle", "gap"));
    app.click("New problem");
    assert!(app.state().is_answer_hidden() && *app.state().scene() != app.state().page().scene);
}

#[test]
fn a_hunt_marks_its_line_and_shades_the_ring_where_it_is_wrong() {
    let mut app = Headless::open("circle-circle", 4);
    app.click("Adds the squared radii");
    assert!(app.shows("✗") && !app.has_solved("circle-circle", "hunt-squares-added"));
    app.click("Shade where it is wrong");
    app.frame(vec![egui::Event::Text("-".into())]);
    app.wait(60);
    let shaded = app.state().hunting().unwrap().shading().unwrap().area();
    let ring = std::f64::consts::PI * (3.5 * 3.5 - 2.5 * 2.5);
    assert!((shaded / ring - 1.0).abs() < 0.02, "{shaded}");
    app.drag(app.place_of(1), app.on_screen(glam::dvec2(0.6, -0.6)));
    assert!(app.has_solved("circle-circle", "hunt-squares-added"));
}

#[test]
fn enter_goes_straight_to_the_answer() {
    let lesson = crate::lesson::catalogue().remove(0);
    let is_sum = |page: &crate::lesson::Page| {
        matches!(
            page.exercise.as_ref().map(|exercise| &exercise.task),
            Some(crate::lesson::Task::Compute(_))
        )
    };
    let mut app = Headless::open(&lesson.id, lesson.pages.iter().position(is_sum).unwrap());
    app.key(egui::Key::Enter);
    app.paste("7");
    assert_eq!(app.state().attempt().unwrap().typed(), "7");
}
