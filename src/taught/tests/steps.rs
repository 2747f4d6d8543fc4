use super::trials::Trials;
use crate::taught::source::words;
use crate::taught::{CodeLanguage, Listing, Outcome};

/// Steps light lines, variables can be hovered, mistakes apply, and lines fit the pane.
pub fn assert_listed(trials: &Trials) {
    let (_, right) = &trials.answers[0];
    assert!(right.iter().any(|answer| *answer != right[0]), "every case has the same answer");
    for (mistake, answers) in &trials.answers[1..] {
        assert_ne!(answers, right, "no case catches {mistake:?}");
    }
    for language in CodeLanguage::ALL {
        let listing = Listing::new(trials.code, language);
        assert!(!listing.lines.is_empty(), "{language:?} lacks the function");
        assert_lit(trials, &listing);
        let mut shown: Vec<String> = listing.lines.iter().map(|line| line.text.clone()).collect();
        for mistake in trials.code.mistakes {
            let edits = mistake.edits.iter().filter(|edit| edit.ending == language.ending());
            let changes = listing.changes(mistake.id);
            assert_eq!(changes.len(), edits.count(), "{language:?}: {} is not found", mistake.id);
            shown.extend(changes.into_iter().flat_map(|change| change.wrong));
        }
        for line in shown {
            let code = line.trim_start();
            let width = (line.len() - code.len()) / 2 + code.chars().count();
            assert!(width <= Listing::COLUMNS, "{language:?}: too long: {line}");
            let is_plumbing = words(code).any(|(_, word, _)| ["trace", "Silent"].contains(&word));
            assert!(!is_plumbing, "{language:?}: {line}");
        }
    }
}

fn assert_lit(trials: &Trials, listing: &Listing) {
    let language = listing.language;
    for (name, _) in listing.lines.iter().flat_map(|line| &line.steps) {
        assert!(trials.step_names.contains(name), "{language:?}: there is no step {name}");
    }
    for &(step, outcome) in &trials.steps {
        let [lit, usual] = [outcome, Outcome::Continues].map(|then| listing.lit_by(step, then));
        assert!(!lit.is_empty(), "{language:?}: {step} lights nothing");
        assert!(outcome != Outcome::Stops || lit != usual, "{language:?}: {step} has no return");
    }
    for &(step, name) in &trials.variables {
        let line = step.map_or(0, |step| listing.lit_by(step, Outcome::Ends)[0]);
        let name = language.variable(name);
        let mut lines = listing.lines[listing.part_around(line)].iter();
        let is_there = lines.any(|line| words(&line.text).any(|(_, word, _)| word == name));
        assert!(is_there, "{language:?}: {name} is not in the function of {step:?}");
    }
}
