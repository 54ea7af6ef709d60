## Why a line is pointed at. None of these gives the edit away.

place-missing = A condition is missing here. When yut adds one, this fault goes away.
place-forgotten = A step is missing here. When yut adds one, this fault goes away.
place-undo-here = When yut puts `{ $name }` back after this line, this fault goes away.
place-undo = This change is the one that is not put back.
place-gap = A value seems to be missing here: adding one changes only the wrong play.
place-end = This seems to be where the program ends the game.
place-nearly = When yut makes a small change here, the totals come out nearly right.
place-dead-end = A simple play was given up early, and this is among the last conditions that it met.
place-value = When yut tries another number here, this fault goes away.
place-change = When yut makes a small change here, this fault goes away.
place-blocking-test = This condition seems to catch other blocked moves, but not that one.
place-output = Without the output from here on, it prints only its answer.

## What a tool said

place-crash = The program stopped here with an error.
place-overrun = A checked run went outside an array here: { $said }
place-sanitizer = A checked run stopped here: { $said }
place-assignment = The compiler warns that this condition assigns, and does not compare.
place-no-return = The compiler warns that this function can end without returning a value.
place-out-of-bounds = The compiler warns that this goes outside an array.
place-empty-body = The compiler warns that a stray `;` leaves this `if` or loop with nothing to do.
place-no-effect = The compiler warns that this has no effect, or always the same result.
place-uninitialised = The compiler warns that a variable is read here before it has a value.
