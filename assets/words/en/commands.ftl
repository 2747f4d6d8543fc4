# The command line. Commands, options and file names are never translated.

## Help

help-about = A sandbox that teaches 2D collision detection. With no command, it opens the window where you left off.
help-examples =
    Examples:
      shadowgap open sat --page 2
      shadowgap open my-lesson.toml --present
      shadowgap solve scene.toml --json
      shadowgap check my-lesson.toml
      shadowgap export sat --out handout.html
      shadowgap worksheet sat --out homework.html --seed 7
      shadowgap code sat --out sat.py
      shadowgap starter sat --out sat.js
      shadowgap grade sat.js --watch

    The exit status is 0 for success (whatever the verdict), 1 for bad input, a failed operation or a task not passed, and 2 for wrong usage.
help-open = Open a lesson, a file or a link in the window
help-licences = Print the notices of the fonts inside this program
help-list = List the built-in lessons
help-solve = Work out whether each pair of shapes in a scene collides
help-check = Find the problems in lesson files
help-describe = List what a lesson can name: tests, views, settings, mistakes and facts
help-argument-described = A lesson or a file, for the test and the facts of one page. With none, every test
help-argument-lesson = The id of a built-in lesson (see “shadowgap list”), or a lesson or scene file
help-argument-files = The files to check. With none, the built-in lessons and translations
help-option-lang = The language to use, in place of the system’s
help-option-json = Print JSON, for other programs to read
help-option-page = The page to use, counted from 1
help-option-present = Start in full screen, for a projector

## Failures

output-failed = The output could not be written: { $cause }.
no-such-lesson = There is no built-in lesson and no file of this name. { $advice }
no-such-page = There is no page { $page }. { $pages ->
        [0] This is a scene without pages.
        [one] The lesson has one page.
       *[other] The lesson has { $pages } pages.
    }

## check

check-passed = { $name }: OK
check-failed = { $count ->
        [one] Found one problem.
       *[other] Found { $count } problems.
    }
check-message-missing = The message `{ $id }` is not translated.
check-message-stray = The message `{ $id }` does not exist in English. Rename it or remove it.
check-message-arguments = The message `{ $id }` must show the arguments that English shows, and no others. It has ({ $found }), and English has ({ $expected }).
check-message-twice = The message `{ $id }` is defined twice. Remove one.
check-message-invalid = “{ $text }” does not start a valid Fluent message.

## describe

describe-views = Views:
describe-settings = Settings:
describe-mistakes = Mistakes, for hunts and traps:
describe-facts = Facts, for live values and exercises, with their values in this scene:
describe-slider = { $name }: from { $min } to { $max }; by default { $default }
describe-angle = { $name }: in degrees; by default { $default }
describe-choice = { $name }: { $options }; by default { $default }
describe-value = { $value }
describe-choices = { $value } (one of: { $options })
describe-more-facts = Each shape has facts too, such as `A.position`, `A.rotation`, `A.corners` and `A.matrix`. Add `.x` or `.y` to a vector for one part of it.
describe-facts-elsewhere = Facts depend on the scene. For those of a page, run: `shadowgap describe LESSON --page N`

## solve: the shapes

solve-point = { $name } is a point at { $at }.
solve-circle = { $name } is a circle with centre { $at } and radius { $radius }.
solve-ellipse = { $name } is an ellipse with centre { $at }.
solve-rect = { $name } is a box with centre { $at }.
solve-convex = { $name } is a convex polygon with { $count } vertices.
solve-concave = { $name } is a concave polygon with { $count } vertices.
# The rows of $matrix start on a new line.
solve-matrix = Its matrix, from local coordinates to the world:{ $matrix }
solve-corners = Its corners in the world: { $corners }
solve-part-of = It is a part attached to { $parent }.

## solve: the answers

solve-no-pairs = There is only one body, so there is no pair to test.
solve-answers-only = There are { $pairs } pairs, so only the answers are given.
solve-pair-separated = { $a } and { $b } are separated.
solve-pair-touching = { $a } and { $b } are touching.
solve-pair-overlapping = { $a } and { $b } are overlapping.
solve-hit-touching = The part { $a } touches the part { $b }.
solve-hit-overlapping = The part { $a } overlaps the part { $b }.
solve-distance = The shortest distance between them is { $distance }.
solve-push = They overlap by { $depth }. The shortest push that leaves them only touching moves { $name } by { $push }.

## solve: the working

solve-test-centres = Test: compare the distance d between the centres with the sum r of the radii.
solve-test-centres-point = Test: treat a point as a circle of radius 0, and compare the distance d between the centres with the sum r of the radii.
solve-offset = From centre to centre is { $offset }, so d = { $distance }.
solve-reach = r = { $first } + { $second } = { $reach }
solve-compare-reach = d against r: { $comparison }
solve-compare-radius = That distance against the radius: { $comparison }
solve-test-nearest-centre = Test: find the point of { $other } nearest to the centre of { $round }, and compare that distance with the radius.
solve-test-nearest-point = Test: find the point of { $other } nearest to { $round }.
solve-nearest-separated = The nearest point of { $other } is { $at }, at a distance of { $distance }.
solve-nearest-touching = It lies on the outline of { $other }, at { $at }, so the distance is { $distance }.
solve-nearest-overlapping = It lies inside { $other }. The nearest point of the outline is { $at }, at a distance of { $distance }.
solve-test-sat = Test: separating axes. Compare the shadows on the normal of each edge, skipping parallel ones.
solve-axis = Axis { $number }, the normal of an edge of { $shape }, is { $axis }.
solve-shadows = The shadow of { $a } is { $first } and that of { $b } is { $second }: { $gap }.
solve-sat-separated = One gap is enough, so the test stops here.
solve-sat-touching = No axis has a gap, and on one the shadows just meet.
solve-sat-overlapping = The shadows overlap on every axis.
solve-test-best-axis = Test: of all axes, take the one where the shadows have the widest gap or the least overlap. It is { $axis }.
solve-test-pieces = Test: split each concave shape into convex pieces, and test piece against piece.
solve-pieces = { $name } has { $count } pieces.
solve-pieces-separated = Every pair of pieces is apart.
solve-pieces-touching = Pieces meet, but only along the outlines.
solve-pieces-overlapping = A piece of one reaches inside the other.
solve-test-parts = Test: each part of { $a } against each part of { $b }, { $count } pairs in all.
