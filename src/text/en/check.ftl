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
check-seconds = { $seconds } s

## Accepted

check-covers-all = Right on all { $count } inputs of the suite, which expose every single mistake in the catalogue that changes any answer.
check-covers-concepts = Right on the { $count } inputs of the quick suite, which expose every conceptual mistake in the catalogue, but not every typo.
check-covers-some = Right on { $count } inputs of the suite. For this game they are not proved to expose every mistake in the catalogue.
check-covers-random = Right on { $count } random { $count ->
        [one] input
       *[other] inputs
    } too.
check-no-proof = That is no proof for every input.
check-slowest = The slowest case took { $time } (limit { $limit }).
check-peak = Peak memory was { $memory } (limit { $limit }).

## A failing case

check-input = Input
check-expected = Expected
check-got = Got
check-last-number = Last number
check-extra-output = It prints more than the answer, which a judge counts as wrong. Its last number is taken as its answer from here on. The output ends:
check-only-extra-output = That last number is right on all { $count } inputs tried. Remove the other output, and check again.
check-no-output = It printed nothing.
check-no-number = It printed no whole number. The output ends:
check-exited = It ended with exit status { $status }. A judge expects 0.
check-time-limit = It needed more than { $limit } of processor time.
check-stalled = It was still waiting or sleeping after { $limit }.
check-memory-limit = It needed more than { $limit } of memory.
check-output-limit = It printed far more than a judge allows. The output ends:
check-stderr = Standard error ends:
crash-segfault = It crashed with a segmentation fault: usually an index outside an array, or recursion that never ends.
crash-abort = It aborted: usually a failed assertion, an uncaught exception, or memory that was overwritten.
crash-arithmetic = It crashed with an arithmetic error: usually a division by zero.
crash-illegal-instruction = It crashed on an illegal instruction: usually a function that ends without returning its value.
crash-killed = It was killed from outside.
crash-other = It was ended by signal or exception { $code }.

## Warnings


## No program to run

check-empty-folder = { $path } holds no programs; the extensions are { $known }
check-too-many = at most { $limit } programs can be checked at once
check-not-judged = { $count } of the programs could not be judged

## A group

check-program = Program
check-verdict = Verdict
check-mistake = Mistake
check-time = Time
check-programs = Programs
check-remark-unexplained = (unexplained)
check-remark-extra-output = (extra output)
check-accepted-count = { $accepted } of { $count } accepted.
check-details = For the details, check one program alone, or add `--html report.html`.

## Help

help-check = Build, run, judge and diagnose programs
help-check-paths = Source files, or folders of them
help-check-command = A command to run instead, as it is
help-check-quick = Only the quick suite
help-check-html = Also write a report, with the plays on the board
help-check-random = Random inputs after a clean suite (default: 20)
help-check-seed = Their seed
help-check-time-limit = The base time limit (default: 2)
help-check-memory-limit = The base memory limit (default: 512)
help-check-flag = One more flag for the compiler; may be repeated
help-check-python = cpython or pypy (default: pypy if installed)
help-check-jobs = Cases to run at once (default: all cores)
help-check-example =
    yut check solution.cpp
    yut check study-group/ --html report.html
    yut check -- ruby solution.rb
check-stopped = It was stopped before there was a verdict.
help-check-fix = Also search for a repair, and print it as a diff
help-check-verbose = Add the board, the play and the full account of each mistake
check-line = Line { $line }: { $reason }
check-no-repair = No repair was found among { $count } edited copies.
check-repair = With this change it is right on all { $count } inputs tried:
