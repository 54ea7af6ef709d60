## Why a tested place is pointed at. None of these gives the edit away.

place-missing = A condition is missing here. When yut adds one, this fault goes away.
place-forgotten = A step is missing here. When yut adds one, this fault goes away.
place-undo = When yut puts `{ $name }` back after this, this fault goes away.
place-reset = When yut sets `{ $name }` anew before this, this fault goes away.
place-value = When yut tries another number here, this fault goes away.
place-change = When yut makes a small change here, this fault goes away.
place-output = When yut takes out what is printed here beside the answer, this fault goes away.

## Why to look at a place where no edit was seen to help

lead = Only a lead. { $reason }
lead-changed = This is where it is changed.
lead-partial = A small change here mends some of these moves, but not all.
lead-endless = This loop was still running when yut stopped the play.
lead-choice = This loop chooses the piece.
lead-end = This is where the program ends the game.
lead-chosen = The chosen piece's move begins here.
lead-found-blocked = The program takes this branch for that move, and for no legal one.
lead-comparison = This is where the program catches other blocked moves.
lead-own-branch = That move runs this code, and never comes to the test that catches other blocked moves.
lead-idle = This condition came out the same way for every move, blocked or not.
lead-refusal = This condition holds for that move, and for no legal move that goes right.
lead-only-wrong = This condition comes out one way for the wrong moves, and the other way for all right ones.
lead-read = The wrong move reads an entry here, and the moves before it do not.
lead-shortcuts = Only moves to or from the start of a shortcut run this code.
lead-finish = Only moves to the finish run this code.
lead-twice = This square's score is written here and elsewhere, so the board may have the square twice.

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
