yes = Yes
no = No
working = Working
step-not-needed = The test would have stopped at step { $step }.
your-answer = your answer

## Faulty code beside the right code

faulty-mark = faulty code
faulty-agrees = Faulty code agrees: { $value }
faulty-also-hits = Faulty code also reports a hit
faulty-is-wrong = ✗ Faulty code: { $value }
fault-false-hit = false hits
fault-false-miss = missed hits
fault-wrong-value = wrong results

## Any shapes

test-plain = Verdict only
plain-pair = The shadows fall on x and y. The verdict comes from the shapes themselves.
plain-alone = A verdict needs two shapes.
plain-distance = distance

## What `check` finds in a lesson. $advice is a sentence from files.ftl.

audit-unknown-test = There is no test “{ $name }”. { $advice }
audit-unfit-test = The test “{ $name }” does not take this pair of shapes. Change `pair`, or choose one that does: { $known }.
audit-unknown-view = This test has no view “{ $name }”. { $advice }
audit-unknown-setting = This test has no setting “{ $name }”. { $advice }
audit-setting-range = { PLATFORM() ->
    [browser] The setting “{ $name }” has a value that its control cannot hold. Set it with its slider in the window.
   *[desktop] The setting “{ $name }” has a value that its control cannot hold. For its range, run: `shadowgap describe`
}
audit-unknown-mistake = This test has no mistake “{ $name }”. { $advice }
audit-mistake-not-in-view = The mistake “{ $name }” is in code that this view does not show. Give the page another `view`.
audit-unknown-fact = { PLATFORM() ->
    [browser] This page has no fact “{ $name }”. { $advice }
   *[desktop] This page has no fact “{ $name }”. { $advice } To list its facts, run: `shadowgap describe FILE --page N`
}
audit-bad-comparison = A condition compares “{ $name }” with something of another kind. Use a number, another fact or one of its choices.
audit-starts-solved = Students would have nothing to do: this is solved as soon as the page opens. Move the shapes elsewhere with the page’s `set`.
audit-solution-fails = The arrangement in `solution` does not solve this. Find one that does in the window, and copy its numbers.
audit-wrong-solution = `solution` is not the right answer for this page. Write `solution = { $value }`.
audit-wrong-kind = The fact “{ $name }” does not suit this kind of exercise. `predict` asks for a choice or a place, and `compute` for a number or a vector.
audit-answer-on-show = The text, the question or the hint shows “{ $name }”, which is the answer. Move it to `worked`.
audit-bad-trap = { PLATFORM() ->
    [browser] Trap { $trap } names a fact or a mistake that this page does not have.
   *[desktop] Trap { $trap } names a fact or a mistake that this page does not have. To list them, run: `shadowgap describe FILE --page N`
}
audit-no-fresh-problem = No fresh problem meets the conditions in `require`. Drop one, or widen the ranges in `vary`.
