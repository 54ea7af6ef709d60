## Why a line is pointed at. None of these gives the edit away.

place-missing = A condition is missing here. When yut adds one, this fault goes away.
place-forgotten = A step is missing here. When yut adds one, this fault goes away.
place-undo-here = The statement that puts it back belongs after this line.
place-undo = When yut puts this back after the call, this fault goes away.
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
