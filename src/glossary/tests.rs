use super::*;
use crate::words::{Language, Piece, markup};

/// The text with each marked use as `<words|id>`.
fn marked(source: &str) -> String {
    let fill = |name: &str| Some(Rich::from(name).tag(name));
    let (mut paragraphs, mut met) = (markup::paragraphs(source, &fill), Vec::new());
    mark_first_uses(&mut paragraphs, &mut met);
    let piece = |piece: &Piece| match piece {
        Piece::Span(span) => match met.iter().find(|term| Some(term.tag()) == span.tag) {
            Some(term) => format!("<{}|{}>", span.text, term.id),
            None => span.text.clone(),
        },
        _ => String::new(),
    };
    paragraphs.iter().flat_map(|paragraph| &paragraph.text.0).map(piece).collect()
}

#[test]
fn only_the_first_use_is_marked_and_the_longest_form_wins() {
    assert_eq!(
        marked("Axes and a separating axis. \n\nAn axis, a convex hull."),
        "<Axes|axis> and a <separating axis|separating-axis>.An axis, a <convex hull|convex-hull>."
    );
    assert_eq!(marked("*local* space"), "<local|local>< space|local>");
    assert_eq!(
        marked("Project each in the world"),
        "<Project|projection> each in the <world|world>"
    );
}

#[test]
fn czech_is_found_in_any_case_and_japanese_without_spaces() {
    assert_eq!(
        marked("V mezeře mezi opěrnými\u{a0}body na osách"),
        "V <mezeře|gap> mezi <opěrnými\u{a0}body|support-point> na <osách|axis>"
    );
    assert_eq!(
        marked("各頂点を軸上に射影すると影になり、凸包も同じです"),
        "各頂点を<軸|axis>上に<射影|projection>すると<影|shadow>になり、<凸包|convex-hull>も同じです"
    );
}

#[test]
fn code_values_and_other_senses_are_left_alone() {
    for source in [
        "`gap` and {normal}, min_gap, Shadowgap, the original OS",
        "Your project is normal: at normal speed a boat floats on its axis of symmetry.",
        "Osm ostatních je normální, osa otáčení také.",
        "影響、撮影、凹凸、単体テスト、中心を軸にして、ワールドカップ",
    ] {
        assert!(!marked(source).contains('|'), "{}", marked(source));
    }
}

#[test]
fn every_name_is_a_form_of_its_own_term() {
    // Alone, these words too often mean something else.
    const NEED_CONTEXT: [&str; 1] = ["Float"];
    for words in Language::all().into_iter().map(Words::new) {
        for term in Term::all() {
            let name = term.name(&words);
            assert!(!term.meaning(&words).is_empty());
            if !NEED_CONTEXT.contains(&&*name) {
                assert_eq!(marked(&name), format!("<{name}|{}>", term.id));
            }
        }
    }
}

#[test]
fn every_picture_fits_its_frame() {
    for term in Term::all() {
        let (sketch, camera) = term.picture(PICTURE_SIZE);
        let (bounds, view) = (sketch.bounds(), camera.view());
        assert!(view.contains(bounds.min) && view.contains(bounds.max), "{}: {bounds:?}", term.id);
    }
}

#[test]
#[ignore = "prints every marked use in the course, for a translator to read"]
fn list_marked_uses() {
    for language in Language::all() {
        for lesson in crate::lesson::catalogue() {
            for (number, page) in (1..).zip(&lesson.pages) {
                let exercise =
                    page.exercise.iter().flat_map(|one| [&one.ask, &one.hint, &one.worked]);
                let texts = std::iter::once(&page.text).chain(exercise);
                let source: Vec<&str> = texts.map(|text| text.get(language)).collect();
                let source = crate::lesson::Medium::Screen.select(&source.join("\n\n"));
                println!("{} {} {number}: {}", language.code(), lesson.id, marked(&source));
            }
        }
    }
}
