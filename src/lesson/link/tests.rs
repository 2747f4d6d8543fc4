use glam::dvec2;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::*;
use crate::words::Words;

/// As the first release wrote it. It must stay readable, so it is never edited.
const KEPT: &str = "lesson=sat&page=3&lang=en&scene=\
    eNp1kMGqwjAQRf_lLlyNYdJqFwU3-gNvH8Kj1iCB2kobn0jpf7wf8r-cQRFFzCKEy73nzmTEttvFMKB0Dtf_2Qo0og\
    91EiE3BVlT-IncPDcZscn5_Sw8FWyYnJVrnhn21J6axpPDWkHHrrnsu1bhamM1uOz5Uk1D2qAEq-qTZ19xG8XVsa-b\
    gJLN8pHgz4RV-w9IymObcG9ZfCF7sVWxlwFZg0hhkM0xVBLEXwxnlOojDCGl2O7ln0ZU8YAyF9pEuPzuurMsmPpTmG\
    7OJ1pH";

fn kept() -> Link {
    let body = |name: &str, shape, pose, parent| Body { name: name.into(), shape, pose, parent };
    let turned = Pose::at(dvec2(-3.2, 0.1 + 0.2)).turned(60.0).scaled(dvec2(1.0, -2.0));
    let triangle = Shape::polygon([DVec2::ZERO, dvec2(2.0, 0.0), dvec2(0.0, 2.0)]).unwrap();
    let scene = Scene {
        bodies: vec![
            body("Ř&=", Shape::rect(dvec2(3.6, 1.6)).unwrap(), turned, None),
            body("B", triangle, Pose::at(DVec2::ONE), None),
            body("C", Shape::circle(0.5).unwrap(), Pose::at(DVec2::X), Some(1)),
            body("P", Shape::Point, Pose::at(dvec2(0.0, 4.0)), None),
        ],
        pair: [0, 1],
        test: Some("sat".into()),
        view: None,
        settings: [("aim".into(), 30.0)].into(),
        y_down: true,
    };
    let language = Some(Language::ENGLISH);
    Link { lesson: Some("sat".into()), page: 2, language, scene: Some(scene), ..Link::default() }
}

fn kept_json() -> String {
    let compressed = URL_SAFE_NO_PAD.decode(KEPT.rsplit('=').next().unwrap()).unwrap();
    String::from_utf8(decompress_to_vec_zlib_with_limit(&compressed, FILE_BYTES).unwrap()).unwrap()
}

fn holding(json: &[u8]) -> String {
    format!("lesson=sat&scene={}", URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(json, 1)))
}

fn refusal(fragment: &str) -> String {
    Words::new(Language::ENGLISH).say(&Link::decode(fragment).unwrap_err()).plain()
}

#[test]
fn a_kept_link_and_a_new_one_give_the_exact_scene() {
    assert_eq!(Link::decode(KEPT), Ok(kept()));
    assert_eq!(Link::decode(&kept().encode().unwrap()), Ok(kept()));
}

#[test]
fn a_link_can_be_typed() {
    let link = Link { scene: None, ..kept() };
    assert_eq!(link.encode().unwrap(), "lesson=sat&page=3&lang=en");
    assert_eq!(Link::decode(" #lang=en-GB&page=3&lesson=SAT& "), Ok(link));
}

#[test]
fn a_link_holds_a_step_and_a_mistake() {
    let link = Link { step: Some(6), mistake: Some("a-slip".into()), scene: None, ..kept() };
    let text = "lesson=sat&page=3&step=7&mistake=a-slip&lang=en";
    assert_eq!(link.encode().unwrap(), text);
    assert_eq!(Link::decode(text), Ok(link));
}

#[test]
fn a_refusal_names_its_cause() {
    let edited = |from, to| holding(kept_json().replace(from, to).as_bytes());
    let cases = [
        ("sat".into(), "“sat”"),
        ("lesson=sat&page=0".into(), "page=0"),
        ("lesson=sat&lang=xx".into(), "lang=xx"),
        ("lesson=sat&step=0".into(), "step=0"),
        ("step=2".into(), "which lesson"),
        ("page=2".into(), "which lesson"),
        (edited("[1.0,-2.0]", "[1.0,0.0]"), "scale"),
        (edited("0.5", "-0.5"), "radius"),
        (edited("[0,1]", "[0,9]"), "pair"),
        (edited("[0.0,2.0]]", "[0.0,2.0],[3.0,3.0]]"), "cross"),
        (edited("y_down", "y_up"), "damaged"),
        (holding((kept_json() + &" ".repeat(FILE_BYTES)).as_bytes()), "damaged"),
    ];
    for (fragment, cause) in cases {
        assert!(refusal(&fragment).contains(cause), "{}", refusal(&fragment));
    }
}

#[test]
fn a_scene_cut_short_anywhere_is_refused() {
    for length in KEPT.find("scene=").unwrap() + 1..KEPT.len() {
        assert!(Link::decode(&KEPT[..length]).is_err(), "{length}");
    }
}

fn spliced(text: &str, edits: &[(Index, usize, &str)]) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    for (at, removed, inserted) in edits {
        let at = at.index(bytes.len());
        bytes.splice(at..bytes.len().min(at + removed), inserted.bytes());
    }
    bytes
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_mangled_link_is_refused_or_gives_a_valid_scene(
        edits in prop::collection::vec(
            (any::<Index>(), 0..3usize, select(&[
                "", "0", "9", "-", "e308", "e-320", "99999999999999999999", "[", "]", ",", "null",
                "\"", "&", "=", "%", "é", "\\u0000",
            ][..])),
            1..4,
        ),
    ) {
        let outside = String::from_utf8_lossy(&spliced(KEPT, &edits)).into_owned();
        let inside = holding(&spliced(&kept_json(), &edits));
        for scene in [outside, inside].iter().filter_map(|text| Link::decode(text).ok()?.scene) {
            prop_assert_eq!(scene.validate(), Ok(()));
            prop_assert_eq!(unpack(&pack(&scene).unwrap()), Ok(scene));
        }
    }
}
