## yut export

help-export = Write the whole problem for a judge: statement, tests and solutions
help-export-format = oj, cph, kattis or kattis-2025
help-export-path = A folder or a .zip; for cph also a .json of the tests alone
help-export-example =
    yut export --format kattis diceyut.zip
    yut export --format oj practice --game mine.toml
    yut export --format cph tests.json

export-to-output = only the cph format can go to standard output; name a folder or a .zip
export-in-the-way = { $path } is in the way, and no export wrote it; move it, or choose another place
export-short-name = Kattis tools will reject { $path }: the folder's name may have only the letters a to z and digits, as in `diceyut`
export-archive-name = rename { $path }, as in `diceyut.zip`: DOMjudge makes the problem's id from the letters a to z, digits, - and _ in the name, and refuses a name that has none
export-oj = run the tests with `oj test -N -c ./PROGRAM`; without -N, an answer with no newline after it fails
export-time-factors = the statement gives some languages more time, but DOMjudge does not until you set their time factors: { $factors }
export-verify = check it with `verifyproblem -t { $seconds }`; without -t, that tool works out a time limit of its own
export-license = the board is yours, so set `license` and `rights_owner` in problem.yaml

## Notes for the teacher, inside a package

export-case = Fails a program that behaves as if { $clause }.
export-accepted = Reads the dice, and prints the highest total that they allow.
export-rejected = A wrong solution: it behaves as if { $clause }. For test { $case } it prints { $wrong }, and the answer is { $right }.

## The statement

statement-language = English
statement-limits = Time limit: { $seconds } { $seconds ->
        [one] second
       *[other] seconds
    } ({ $longer }). Memory limit: { $megabytes } MB ({ $larger }).
statement-opening = You play alone on the board below, with { $pieces ->
        [one] one piece that begins
       *[other] { $pieces } pieces that all begin
    } on Start. The game has { $turns ->
        [one] one turn
       *[other] { $turns } turns
    }, and you know in advance what the die will show at each turn.
statement-rule-turn = At each turn you must choose one piece that has not finished, and move it as many steps as the die shows.
statement-rule-road = Each step follows an arrow to the next square.
statement-rule-shortcut = Each step follows the ordinary road (thin red arrows), with one exception: a move that begins on a square with a shortcut (a thick blue arrow) must take the shortcut as its first step. A piece that only passes over such a square keeps to the ordinary road.
statement-rule-finish = A piece that reaches Finish stops there, even with steps to spare. It has finished, and cannot be chosen again.
statement-rule-blocking = A move may pass over other pieces, but you cannot choose a piece whose move would end on an occupied square. Only Start and Finish hold any number of pieces.
statement-rule-score = A move scores the number on the square where it ends, and Finish scores nothing. Two squares are different squares even if they show the same number.
statement-rule-end = The game ends after the last turn, or sooner if every piece has finished.
statement-task = Find the highest total that you can score.
statement-input-heading = Input
statement-input = One line with { $turns ->
        [one] one integer from 1 to { $faces }: what the die shows.
       *[other] { $turns } integers from 1 to { $faces }, separated by spaces: what the die shows at each turn, in order.
    }
statement-output-heading = Output
statement-output = Print one integer: the highest total.
statement-samples-heading = Samples
statement-worked = In the first sample, with the pieces numbered from 1, one best play chooses them in the order { $order }, and scores { $sum } = { $total }.
statement-table = The board as a table
help-export-sample = A sample of your own, in place of the usual ones; may be repeated
help-export-time-limit = The time limit, in whole seconds (default: 2)
export-has-solution = this package is for a judge and holds a solution, so keep it from students
