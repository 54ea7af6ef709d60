help-diagnose-verbose = Also show the board, the play and the rule

## How sure the diagnosis is

diagnose-correct = { $answered ->
        [one] The one answer is right.
       *[other] All { $answered } answers are right.
    } That covers only these inputs; `yut suite` lists the ones that expose mistakes.
diagnose-wrong = Wrong on { $wrong } of { $answered } { $answered ->
        [one] input
       *[other] inputs
    }.
diagnose-explained = { $count ->
        [one] One mistake explains them; a second may be hidden.
       *[other] { $count } mistakes explain them; another may be hidden.
    }
diagnose-ambiguous = This is the likeliest cause, but the answers are too few to be sure.
diagnose-ambiguous-form = The kind of mistake is clear, but not its exact form. This is the likeliest.
diagnose-in-part = This accounts for most of them. The others are too few to name their cause.
diagnose-too-few = That is too few to tell which mistake it is.
diagnose-unexplained = No mistake that yut knows gives these answers.
diagnose-others = These give the same answers too:
diagnose-next = To settle it, add the program's answers to these inputs:
diagnose-counterexample = On { $dice } the program gives { $got }; the answer is { $right }.
diagnose-more = `--verbose` shows the play on the board.

## The plays

diagnose-mistaken-play = The program's play
diagnose-right-play = The best play
diagnose-marked = That is the marked turn in the play below.
diagnose-prepares = The program's play leaves the best one before that turn, to make use of that move.
diagnose-avoids = The program's play leaves the best one before that turn, since without that move another way scores more.

## The faulty move, in the program's play, when its answer is too high

fault-skips-finished = At turn { $turn } the program skips the die with piece { $piece }, which has already finished.
fault-moves-finished = At turn { $turn } the program moves piece { $piece } to { $to }, although it has already finished.
fault-extra-piece = At turn { $turn } the program moves piece { $piece }, which the game does not have.
fault-displaced = At turn { $turn } the program moves piece { $piece } from { $from }, but in this play it stands on { $real }.
fault-loses-turn = At turn { $turn } the program skips the die with piece { $piece }, which cannot move because piece { $other } is on { $at }.
fault-shares = At turn { $turn } the program moves piece { $piece } to { $to }, where piece { $other } already stands.
fault-evades = At turn { $turn } the program moves piece { $piece } to { $to }, but it cannot move because piece { $other } is on { $at }.
fault-strays = At turn { $turn } the program moves piece { $piece } from { $from } to { $to }, but a { $die } leads to { $real }.
fault-overscores = At turn { $turn } the program scores { $gain } for moving piece { $piece } to { $to }, which is worth { $real }.

## The faulty move, in the best play, when the answer is too low

fault-best-move = At turn { $turn } the best play moves piece { $piece } from { $from } to { $to }, for { $gain }.
fault-refuses = The program does not allow that.
fault-lacks-piece = The program has no such piece.
fault-misdirects = The program would take it to { $mistaken }.
fault-underscores = The program would score only { $mistaken }.
fault-skips-die = The program never uses that die.
fault-overlooks = The program settles for another move.

## What unexplained answers show

symptom-not-deterministic = The program is not deterministic: on { $dice } it gave both { $first } and { $second }. That usually comes from a variable that is never initialised, or from reading outside an array.
symptom-impossible = No play can score { $got }, which it gives on { $dice }. That usually comes from reading outside an array, or from a variable that is never initialised.
symptom-constant = It gives { $got } for every input. See whether it reads the dice, and whether the search ever runs.
symptom-nearly = This gives all but { $misses } of them, so it is likely to be part of the cause:
symptom-common-squares = Where it is wrong, the best play nearly always stops on { $squares }, and where it is right much less often. See how moves to and from there are handled.
symptom-zeros = It gives 0 on { $count } of the inputs, so there the search never reached the last turn.
symptom-too-high = Every wrong answer is too high, so it makes a move that the rules forbid, or scores one too much.
symptom-too-low = Every wrong answer is too low, so it misses a legal play, or scores one too little.
symptom-high-and-low = Some answers are too high and some too low, so it both makes moves that the rules forbid and misses legal ones.
fault-stays = At turn { $turn } the program leaves piece { $piece } on { $from }, but a { $die } leads to { $real }.
