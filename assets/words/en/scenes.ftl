yes = Yes
no = No
working = Working
step-not-needed = The test would have stopped at step { $step }.
your-answer = your answer

## Faulty code beside the right code

faulty-mark = faulty code
faulty-agrees = Faulty code agrees: { $value }
faulty-is-wrong = ✗ Faulty code: { $value }
fault-false-hit = false hits
fault-false-miss = missed hits
fault-wrong-value = wrong results

## Any shapes

test-plain = Verdict only
plain-pair = The shadows fall on x and y. The verdict comes from the shapes themselves.
plain-alone = A verdict needs two shapes.
plain-distance = distance

## What `check` finds in a lesson. $known is a list of names.

audit-unknown-test = There is no test “{ $name }”. Use one of: { $known }.
audit-unfit-test = The test “{ $name }” does not take this pair of shapes. These do: { $known }.
audit-unknown-view = This test has no view “{ $name }”. It has: { $known }.
audit-unknown-setting = This test has no setting “{ $name }”. It has: { $known }.
audit-setting-range = The setting “{ $name }” is outside the range of its control.
audit-unknown-mistake = This test has no mistake “{ $name }”. It has: { $known }.
audit-mistake-not-in-view = The mistake “{ $name }” is in code that this view does not list. Choose another view.
audit-unknown-fact = There is no fact “{ $name }”. Besides those of the shapes, this test has: { $known }.
audit-bad-comparison = “{ $name }” cannot be compared with that. Use a number, another fact or one of its choices.
audit-starts-solved = This is solved as soon as the page opens. Start from another arrangement.
audit-solution-fails = The stored solution does not solve this. Correct the solution or the goal.
audit-wrong-solution = The stored solution is wrong. The right one is { $value }.
audit-wrong-kind = “{ $name }” does not suit this kind of exercise. Predict takes a choice or a place; compute takes a number or a vector.
audit-answer-on-show = The page shows “{ $name }”, which is the answer. Move it to the worked answer.
audit-bad-trap = Trap { $trap } names a fact or a mistake that this test does not have.
audit-no-fresh-problem = No fresh problem meets the requirements. Widen the ranges or require less.
