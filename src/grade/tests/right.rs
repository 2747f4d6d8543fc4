use glam::DVec2;

use super::{grade, grade_replies, task};
use crate::grade::{Argument, Breakdown, Grading, Reply, Returned, TASKS};

mod single {
    use glam::{Affine2 as M, Vec2 as V};

    use super::*;

    type F = f32;

    fn narrow(vector: DVec2) -> V {
        vector.as_vec2()
    }

    include!("solutions.rs");
}

#[allow(clippy::unnecessary_cast, clippy::useless_conversion)]
mod double {
    use std::convert::identity as narrow;

    use glam::{DAffine2 as M, DVec2 as V};

    use super::*;

    type F = f64;

    include!("solutions.rs");
}

#[test]
fn three_ways_to_solve_each_task_pass_with_32_bits_and_with_64() {
    let mut failed = Vec::new();
    for (bits, solutions) in [(32, single::SOLUTIONS), (64, double::SOLUTIONS)] {
        for &(id, way, solution) in solutions {
            let grade = grade(task(id), solution);
            if !grade.passed() {
                failed.push(format!("{id}, {way}, {bits}: {} {:?}", grade.wrong, grade.smallest));
            }
        }
    }
    assert!(failed.is_empty(), "{}", failed.join("\n"));
    for task in &TASKS {
        assert!(single::SOLUTIONS.iter().filter(|it| it.0 == task.id).count() >= 3, "{}", task.id);
    }
}

#[test]
fn the_course_passes_its_own_tasks_and_agrees_on_every_touch() {
    for task in &TASKS {
        let grade = grade(task, |arguments| (task.taught.run)(None, arguments));
        assert!(grade.passed() && grade.cases == 3000, "{}: {:?}", task.id, grade.smallest);
        assert_eq!(grade.remark, None, "{}", task.id);
        assert_eq!(task.signature.function, task.taught.code.function);
    }
}

#[test]
fn whatever_happens_at_a_touch_is_only_a_remark() {
    let task = task("aabb");
    let right = |arguments: &[Argument]| Reply::Returned((task.taught.run)(None, arguments));
    let grade = grade_replies(task, |arguments| {
        let [min_a, max_a, min_b, max_b] = [0, 1, 2, 3].map(|at| DVec2::from(&arguments[at]));
        match (min_a - max_b).max(min_b - max_a).max_element() {
            0.0 => Reply::Threw { text: "division by zero".into(), line: None },
            _ => right(arguments),
        }
    });
    assert!(grade.passed());
    assert_eq!(grade.remark().unwrap().id, "judge-close-calls");

    let mut grading = Grading::new(task);
    while grading.progress() < 1.0 {
        grading.take(grading.next_batch().unwrap().cases.iter().map(|it| right(it)).collect());
    }
    grading.broke(Breakdown::Hung { case: Some(0) });
    assert!(grading.grade().unwrap().passed());
    assert_eq!(grading.grade().unwrap().remark().unwrap().id, "judge-close-call-broke");
}
