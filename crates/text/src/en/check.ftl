## Verdicts

check-title = Dice Yut: results
check-heading = { $program }: { $verdict }
verdict-accepted = accepted
verdict-wrong-answer = wrong answer
verdict-time-limit = time limit
verdict-memory-limit = memory limit
verdict-output-limit = output limit
verdict-runtime-error = runtime error
verdict-compile-error = compile error
verdict-none = not judged

check-building = Building { $program }
check-running = Running { $program }
check-locating = Looking for the line
check-repairing = Searching for a repair
check-watching = waiting for the next save; Ctrl-C ends the watch
check-seconds = { $seconds } s
check-stopped = It was stopped before there was a verdict.
check-cut-short = stopped early, so this is only what was known so far
check-cut-short-no-files = stopped early, so this is only what was known so far, and no file was written

## Accepted

check-covers-all = Right on all { $count } inputs of the suite, which expose every single mistake in the catalogue that changes any answer.
check-covers-concepts = Right on the { $count } inputs of the quick suite, which expose every conceptual mistake in the catalogue, but not every typo.
check-covers-some = Right on { $count } inputs of the suite. This game is too large to prove that they catch every mistake that `yut mistakes` lists.
check-covers-more = Right on { $count } more too, which makes { $all }.
check-no-proof = That is no proof for every input.
check-slowest = The slowest case took { $time } (limit { $limit }).
check-peak = Peak memory was { $memory } (limit { $limit }).
check-right = Right on all { $count } inputs tried.
check-right-quick = Right on the { $count } inputs of the quick suite.
check-right-own = Right on { $count ->
        [one] your 1 input
       *[other] your { $count } inputs
    }; no other was run.
check-time-and-memory = At most { $time } and { $memory }.
check-time-only = At most { $time }.

## A failing case

check-input = Input
check-expected = Expected
check-got = Got
check-last-number = Last number
check-extra-output = It prints more than the answer, which a judge counts as wrong. Its last number is taken as its answer from here on. The output ends:
check-no-output = It printed nothing. If it prints through a buffer, such as a `BufferedWriter`, flush that before it ends.
check-no-number = It printed no whole number. The output ends:
check-exited = It ended with exit status { $status }. A judge expects 0.
check-time-limit = It needed more than { $limit } of processor time.
check-stalled = It was still waiting or sleeping after { $limit }.
check-memory-limit = It needed more than { $limit } of memory.
check-output-limit = It printed, or wrote to files, far more than a judge allows. The output ends:
check-stderr = Standard error ends:
check-time-advice = First see that every loop and the recursion end. Then cut the search down: skip a blocked move at once, try only one of the pieces that wait on the start, and undo each move instead of copying the board.
check-stalled-advice = The input is one line of dice and nothing else. See whether it sleeps, or waits for a key.
check-memory-advice = See that the recursion ends. Keep only the best total so far, not every play.
check-output-advice = Print only the best total, once, after the search.
check-unanswered = { $count } of the { $run } runs gave no number.
check-unanswered-first = The first was { $dice }: { $ending }.
check-unanswered-no-number = it printed none
check-play-caption = { $play }: { $total } points
crash-segfault = It crashed with a segmentation fault: usually an index outside an array, or recursion that never ends.
crash-abort = It aborted: usually a failed assertion, an uncaught exception, or memory that was overwritten.
crash-arithmetic = It crashed with an arithmetic error: usually a division by zero.
crash-illegal-instruction = It crashed on an illegal instruction: usually a function that ends without returning its value.
crash-killed = It was killed from outside.
crash-other = It was ended by signal or exception { $code }.

## The repair, and what to do next

check-repair = If you make this change, it is right on all { $count } inputs tried.
check-no-repair = No repair was found: no small edit that yut tried makes it right.
check-next-verbose-or-fix = Next: `--verbose` shows the play on the board; `--fix` searches for a repair.
check-next-verbose = Next: `--verbose` shows the play on the board.
check-next-fix = Next: `--fix` searches for a repair.
check-next-time = Next: to test its answers first, allow more time, as with `--time-limit 20`.
check-next-explain = Compare your program's moves with the best play:

## No program to run

check-empty-folder = { $path } holds no programs; the extensions are { $known }
check-too-many = at most { $limit } programs can be checked at once
check-none-match = --match and --exclude leave no program; a pattern such as "*17825*" is matched against the path below the folder
check-none-left = no program is left to check
check-left-out = left out for their language (`yut check -- COMMAND` can run one): { $files }
check-and-more = and { $count } more
check-strangers = These files do not look like solutions to this game:
check-run-them = Run them too? [y/N]
check-strangers-listed = these do not look like solutions to this game: { $files }
check-quote-dice = put the dice in quotes, as in --input "1 2 3 4 1 2 3 4 1 2"
check-wrong-case = the answer given for { $dice } is wrong: it is { $right }, not { $given }
check-more-wrong-cases = in all, { $count } of the answers given are wrong
check-not-judged = { $count } of the programs could not be judged

## A group

check-program = Program
check-verdict = Verdict
check-mistake = Mistake
check-time = Time
check-programs = Programs
check-remark-unexplained = (unexplained)
check-remark-extra-output = (extra output)
check-remark-unanswered = (no number { $count ->
        [one] once
       *[other] { $count } times
    })
check-remark-doubt = { $mistake }?
check-back-to-table = Back to the table
check-accepted-count = { $accepted } of { $count } accepted{ $inputs ->
        [quick] , on the quick suite only
        [own-inputs] , on your inputs only
        [tests] , on your tests
       *[suite] {""}
    }.
check-details = For the details, check one program alone, or add `--html report.html`.

## Help

help-check = Build, run, judge and diagnose programs
help-check-paths = Source files, or folders of them
help-check-command = A command to run instead, as it is
help-check-fix = Also search for a repair, and print it as a diff
help-check-verbose = Add the board, the play and the full account
help-check-watch = Check again at each save
help-check-quick = Only the quick suite
help-check-input = Run only this input; may be repeated
help-check-cases = Run only the inputs in this file, or all tests of a folder or .zip
help-check-matches = In a folder, only paths like this, such as "*17825*"
help-check-exclude = In a folder, no paths like this
help-check-list = Print the files that would be checked, and run nothing
help-check-html = Also write a page, with the plays on the board
help-check-csv = Also write a spreadsheet, with a row for each program
help-check-random = Random inputs after a clean suite (default: 20)
help-check-seed = Their seed
help-check-time-limit = The base time limit (default: 2)
help-check-memory-limit = The base memory limit (default: 512)
help-check-flag = One more flag for the compiler; may be repeated
help-check-python = cpython or pypy (default: pypy if installed)
help-check-jobs = Cases to run at once (default: all cores)
help-check-example =
    yut check solution.cpp
    yut check solution.py --watch
    yut check Main.java --input "5 5 5 5 5 1 1 1 1 1"
    yut check study/ --match "*17825*" --html report.html --csv results.csv
    yut check -- ruby solution.rb
help-check-unconfined = Let programs and compilers reach your files, for an unusual toolchain
both = { $first }; { $second }
check-unmatched = --match leaves out these likely solutions: { $files }
check-barren = nothing is checked in { $files }
check-no-tests = { $path } holds no tests; each is a file that ends in .in, with its answer in .out or .ans
check-too-many-tests = { $path } holds more than { $limit } files of tests
check-passed = Passed
check-passed-tests = It passes { $passed } of the { $count } tests.
check-remark-warning = (warning: { $id })
