use crate::explain::audit;
use crate::lesson::Lesson;
use crate::scenes::SCENE_KINDS;
use crate::words::{Language, Words};

fn quoting_corners(times: usize) -> Lesson {
    let vertices: String = (0..1000).map(|x| format!("[{x}, {}],", x * x)).collect();
    let text = "{A.corners} ".repeat(times);
    let source = format!(
        "format = 1\n[[shape]]\nname = 'A'\nkind = 'polygon'\nvertices = [{vertices}]\n\
             [[page]]\ntext = '{text}'"
    );
    Lesson::parse("", &source).unwrap()
}

#[test]
fn the_largest_polygon_is_quoted_once_and_no_more() {
    assert_eq!(audit(SCENE_KINDS, &quoting_corners(1)), []);
    let lesson = quoting_corners(2500);
    assert_eq!(audit(SCENE_KINDS, &lesson)[0].message.id, "text-too-many-numbers");
    let words = Words::new(Language::ENGLISH);
    let prose = SCENE_KINDS.analyse(lesson.scene.clone()).prose(&words, &lesson.pages[0].text);
    assert_eq!(prose[0].text.plain().matches('(').count(), 1000);
}
