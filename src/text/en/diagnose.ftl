diagnose-correct = { $answered ->
        [one] The one answer is right.
       *[other] All { $answered } answers are right.
    } That covers only these inputs; `yut suite` lists the ones that expose mistakes.
diagnose-wrong = Wrong on { $wrong } of { $answered } { $answered ->
        [one] input
       *[other] inputs
    }.
diagnose-explained = { $count ->
        [one] One mistake reproduces every answer.
       *[other] { $count } mistakes together reproduce every answer.
    }
diagnose-ambiguous = That is too little evidence to be sure. The likeliest explanation:
diagnose-ambiguous-form = The likeliest explanations agree on the kind of mistake, but not on its exact form. The first of them:
diagnose-unexplained = No mistaken rule that yut knows reproduces these answers, so this may be a slip in the code rather than in the rules.
diagnose-others = These also reproduce every answer:
diagnose-next = To settle it, add the program's answers to these inputs:
diagnose-counterexample = On { $dice } the program gives { $got }; the answer is { $right }.
diagnose-lesson = On { $dice } that gives { $got }; the answer is { $right }.
diagnose-mistaken-play = The mistaken play
diagnose-right-play = The best play

## The faulty move: in the mistaken play if the answer is too high, and otherwise in the best play

fault-moves-finished = At turn { $turn } it skips the die with piece { $piece }, which has already finished.
fault-loses-turn = At turn { $turn } it skips the die with piece { $piece }, which cannot move because piece { $other } is on { $square }.
fault-shares = At turn { $turn } it moves piece { $piece } to { $square }, where piece { $other } already stands.
fault-refuses = At turn { $turn } the best play moves piece { $piece } from { $from } to { $square }. That is legal, but the program misses it.
fault-lands = At turn { $turn } it takes piece { $piece } from { $from } to { $mistaken }, but a { $die } leads to { $real }.
fault-scores = At turn { $turn } it scores { $mistaken } for moving piece { $piece } to { $square }, which is worth { $real }.

## What unexplained answers show

symptom-not-deterministic = The program is not deterministic: on { $dice } it gave both { $first } and { $second }. That usually comes from a variable that is never initialised, or from reading outside an array.
symptom-impossible = No play can score { $got }, which it gives on { $dice }. That usually comes from reading outside an array, or from a variable that is never initialised.
symptom-constant = It gives { $got } for every input. See whether it reads the dice, and whether the search ever runs.
symptom-zeros = It gives 0 on { $count } of the inputs, so there the search never reached the last turn. That usually comes from a mark or a counter that is not undone, or is undone once too often.
symptom-too-high = Every wrong answer is too high, so it makes moves that the rules forbid. That usually comes from a position, route or score that is not restored after backtracking, or from a square that is freed too early.
symptom-too-low = Every wrong answer is too low, so it misses legal plays. That usually comes from a mark that is not cleared after backtracking, from leaving a loop early, or from a greedy choice where a search is needed.
symptom-high-and-low = Some answers are too high and some too low. That usually comes from state that is not restored after backtracking (position, route, marks, score), or from several errors in the board.
symptom-nearly = This comes close, and misses only { $misses } of the answers:
