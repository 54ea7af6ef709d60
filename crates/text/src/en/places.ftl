## Why a line is pointed at. None of these gives the edit away.

place-cured = does not make this mistake
place-righted = is right on the failing inputs tried
place-missing = A copy with one more test here { $evidence }.
place-undo = A copy that puts this back after the call { $evidence }.
place-value = A copy with another value here { $evidence }.
place-change = A copy with one small change here { $evidence }.
place-repair = The repair changes this line.
place-blocking-test = This tests for an occupied square: without it, a copy blocks less. See what it compares.
place-blocked-turn = This tests for an occupied square: without it, a copy blocks less. See what then becomes of the turn.
place-merging-test = This makes some shared squares one for all routes: without it, a copy splits more. See which it misses.
place-fork-test = This tests for a fork: without it, a copy misses the shortcut.
place-output = Without the output from here on, a copy prints only its answer.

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
