## The catalogue

behaves-as-if = Behaves as if { $clause }.
mistakes-title = Mistakes
mistakes-intro = { $count } `yut mistakes --markdown` writes this page.
mistakes-rule = Rule
mistakes-cause = Cause
mistakes-look = Look for
mistakes-example = Example
mistakes-share = Changes
mistakes-example-text = If { $clause }, then { $dice } gives { $wrong }; the answer is { $right }.
mistakes-share-exact = { $changed } of all { $tried } inputs ({ $percent }%)
mistakes-share-sampled = { $changed } of { $tried } random inputs ({ $percent }%); the game is too large to try them all
mistakes-no-example = No input was found on which it changes the answer in this game.
mistakes-count = { $kinds } kinds, in { $concepts } conceptual forms and { $typos } typos.
mistakes-too-large = this game is too large for the catalogue of mistakes: one solve may take more than { $limit } positions; try fewer turns or pieces
mistakes-sampled = this game is large, so only one typo in { $stride } is tried

suite-making = Making the suite
suite-unproved = sampled, not proved: no input that was tried exposes { $count } of the mistakes, but the game is too large to try every input on them
suite-missed = the suite has no room to expose { $count } of the mistakes
suite-missed-quick = the quick suite has no room to expose { $count } of the conceptual mistakes

## The kinds

mistake-finished-piece-moves-title = finished-piece-moves
mistake-finished-piece-moves-as-if = a finished piece can use up a die
mistake-finished-piece-moves-rule = Each die must move a piece that has not finished, even when that lowers the total.
mistake-finished-piece-moves-cause = The finish points at itself, so a finished piece "moves" for 0 points, and the search gets a free pass.
mistake-finished-piece-moves-look = The top of the loop over pieces: it must skip one that is on the finish.

mistake-split-square-title = split-square
mistake-split-square-as-if = a square where routes merge exists once for each route
mistake-split-square-rule = Where routes merge there is one square. A piece on it blocks the others, whichever way they came.
mistake-split-square-cause = Each route is its own array, and two pieces are compared by route and index.
mistake-split-square-look = The test for an occupied square. Give each square one number, and compare those.

mistake-lost-turn-title = lost-turn
mistake-lost-turn-as-if = choosing a piece that cannot move just loses the turn
mistake-lost-turn-rule = A blocked or finished piece cannot be chosen. Some other piece must use the die.
mistake-lost-turn-cause = Every sequence of pieces is simulated, and an impossible move is skipped where the whole sequence should be dropped.
mistake-lost-turn-look = A `continue` in the loop over turns, or a recursive call on the blocked branch.

mistake-finish-blocks-title = finish-blocks
mistake-finish-blocks-as-if = a piece on the finish keeps others from finishing
mistake-finish-blocks-rule = The finish holds any number of pieces.
mistake-finish-blocks-cause = The finish is marked as occupied like any square, or pieces past the end are compared by their index.
mistake-finish-blocks-look = The test for an occupied square: it needs an exception for the finish.

mistake-no-blocking-title = no-blocking
mistake-no-blocking-as-if = two pieces may share a square
mistake-no-blocking-rule = A move may not end on another piece, anywhere but on the finish.
mistake-no-blocking-cause = The test covers only some squares or some branches, or runs before a piece on a fork is renumbered. Or a square's mark is not set again after the recursive call.
mistake-no-blocking-look = Each path that moves a piece: all must pass the same test, on the final square. Then see that backtracking restores both marks.

mistake-finished-piece-lingers-title = finished-piece-lingers
mistake-finished-piece-lingers-as-if = a finished piece keeps blocking the square that it left
mistake-finished-piece-lingers-rule = A finished piece has left the board, and blocks nothing.
mistake-finished-piece-lingers-cause = Finishing sets a flag, but leaves the piece's position or its square's mark as it was.
mistake-finished-piece-lingers-look = The branch in which a piece finishes: it must free the old square.

mistake-wrong-arrow-title = wrong-arrow
mistake-wrong-arrow-as-if = an arrow points at the wrong square, or a square is missing
mistake-wrong-arrow-rule = Each arrow leads to the very next square on its road.
mistake-wrong-arrow-cause = A wrong or missing entry in the array of next squares, or in the list of a route.
mistake-wrong-arrow-look = Print each route from your arrays, and compare it with the board.

mistake-wrong-step-title = wrong-step
mistake-wrong-step-as-if = one die from one square lands in the wrong place
mistake-wrong-step-rule = A move follows one arrow for each pip of the die.
mistake-wrong-step-cause = A wrong entry in a move table typed by hand, or a missing case in a chain of conditions.
mistake-wrong-step-look = That entry. Better still, compute the table from the arrows.

mistake-wrong-score-title = wrong-score
mistake-wrong-score-as-if = one square has the wrong score
mistake-wrong-score-rule = A move scores the number on the square where it ends, and the finish scores 0.
mistake-wrong-score-cause = A wrong entry in the array of scores, or a loop that fills it one square short.
mistake-wrong-score-look = Print the scores along each route, and compare them with the board.

mistake-finish-scores-title = finish-scores
mistake-finish-scores-as-if = a move to the finish scores points
mistake-finish-scores-rule = A move that reaches the finish scores 0, whatever is left of the die.
mistake-finish-scores-cause = The index is clamped to the last square, or the score is added before the test for the finish.
mistake-finish-scores-look = What is added when a piece runs off the end of its route.

mistake-false-shortcut-title = false-shortcut
mistake-false-shortcut-as-if = a piece takes a blue arrow when it should not
mistake-false-shortcut-rule = A blue arrow is taken only as the first step of a move that begins on its square.
mistake-false-shortcut-cause = Forks are recognised by their score, which other squares share, or the test sits inside the loop over steps.
mistake-false-shortcut-look = The test for a fork: it must name the square, and run once, before the first step.

mistake-first-finish-ends-title = first-finish-ends
mistake-first-finish-ends-as-if = the play is over once a piece finishes
mistake-first-finish-ends-rule = When a piece finishes, the others play on with the remaining dice.
mistake-first-finish-ends-cause = The branch in which a piece finishes returns, or skips the move, and does not go on to the next turn.
mistake-first-finish-ends-look = A `return`, `break` or `continue` next to the test for the finish.

mistake-finish-is-a-square-title = finish-is-a-square
mistake-finish-is-a-square-as-if = a piece that lands exactly on the finish can move once more
mistake-finish-is-a-square-rule = A piece has finished as soon as it reaches the finish, exactly or not.
mistake-finish-is-a-square-cause = The route ends with a cell for the finish, and only an index past that cell counts as finished.
mistake-finish-is-a-square-look = A `>` that should be `>=` in the test for the finish.

mistake-missed-shortcut-title = missed-shortcut
mistake-missed-shortcut-as-if = a blue arrow is never taken
mistake-missed-shortcut-rule = A move that begins on a fork must take the blue arrow.
mistake-missed-shortcut-cause = A fork is missing from the list of forks, or is listed under the wrong index.
mistake-missed-shortcut-look = The forks' indices, and whether they count from the start or from the first square.

mistake-confused-squares-title = confused-squares
mistake-confused-squares-as-if = two different squares block each other
mistake-confused-squares-rule = Only a piece on the very same square blocks. Squares of equal score are different squares.
mistake-confused-squares-cause = Pieces are compared by their squares' scores, or the marks are indexed by score.
mistake-confused-squares-look = The test for an occupied square: it must compare squares, not scores.

mistake-not-restored-title = not-restored
mistake-not-restored-as-if = something is not put back after a choice was tried
mistake-not-restored-rule = Each choice is tried from the same position, with the same total.
mistake-not-restored-cause = A position, route, mark or total is changed before the recursive call, and not changed back after it.
mistake-not-restored-look = The lines after the recursive call: they must undo each change made before it.

mistake-incomplete-search-title = incomplete-search
mistake-incomplete-search-as-if = only some plays are tried
mistake-incomplete-search-rule = The answer is the highest total of all plays: any piece may use any die.
mistake-incomplete-search-cause = The search picks what scores most at once, leaves its loop early, or overwrites the best total.
mistake-incomplete-search-look = The loop over pieces, and the line that keeps the best total.

mistake-wrong-count-title = wrong-count
mistake-wrong-count-as-if = there were more or fewer turns or pieces
mistake-wrong-count-rule = Every die is used once, and every piece may be chosen.
mistake-wrong-count-cause = A loop or the recursion begins or ends one off.
mistake-wrong-count-look = The test that ends the recursion, and the bounds of the loop over pieces.

mistake-wrong-distance-title = wrong-distance
mistake-wrong-distance-as-if = moves are a square too long or too short
mistake-wrong-distance-rule = A move follows one arrow for each pip. Entering a shortcut uses a pip too.
mistake-wrong-distance-cause = The first step is taken apart from the others, and then counted twice or not at all.
mistake-wrong-distance-look = How many steps the loop takes after the first one.

## Each form of a mistake

route-any = {""}
route-main = {" "}for pieces that take no shortcut
route-shortcut = {" "}for pieces that take the shortcut at { $fork }

as-if-red-arrow = the red arrow from { $squares } points at { $to }, not { $right }
as-if-blue-arrow = the blue arrow from { $squares } points at { $to }, not { $right }
as-if-left-out = { $squares } is missing from the board{ $route }
as-if-score = { $squares } scores { $score } instead of { $right }{ $route }
as-if-never-taken = no piece takes the shortcut at { $squares }
as-if-in-passing = a piece takes the blue arrow at { $squares } even in passing
as-if-false-fork = { $squares } has the blue arrow of { $fork }
as-if-stays = a { $die } from { $squares } leaves the piece on { $to } and scores it again, when it should reach { $right }
as-if-lands-elsewhere = a { $die } from { $squares } lands on { $to }, not { $right }
as-if-cannot-move = a piece on { $squares } cannot use a { $die }, which should take it to { $right }
as-if-pair = these two squares block each other: { $squares }
as-if-equal-scores = squares of equal score block each other: { $squares }
as-if-one-way = a piece on { $by } blocks { $square }
as-if-mover-blocks = { $clause }, and a piece can be blocked by itself
as-if-every-route = each route has its own { $squares }, so pieces that came different ways do not block each other there
as-if-one-route = there is a separate { $squares }{ $route }
as-if-unguarded = pieces may share { $squares }
as-if-unguarded-everywhere = pieces never block each other
as-if-guarded-only = pieces block each other only on { $squares }
as-if-leaving-start = a piece that leaves the start is never blocked
as-if-finish-as-last = a move to the finish scores as the last square before it
as-if-finish-on-last = a move to the finish ends on the last square: it scores there, and can be blocked there
as-if-overshoot-scores = a move that overshoots the finish scores as the last square before it
as-if-exact-finish-scores = a move that lands exactly on the finish scores as the last square before it
as-if-square-left-scores = a move to the finish scores the square where it began
as-if-moves-once-more = { mistake-finish-is-a-square-as-if }
as-if-blocks-and-moves = the finish is one more square: a piece that lands exactly on it blocks it, and can move once more
as-if-holds-one = the finish holds only one piece
as-if-holds-one-ends-early = the finish holds only one piece, and a play that gets stuck still counts
as-if-equal-overshoot = two pieces may not overshoot the finish by the same number of pips
as-if-equal-overshoot-and-route = two pieces on one route may not overshoot the finish by the same number of pips
as-if-on-square-left = { mistake-finished-piece-lingers-as-if }
as-if-on-last-square = a finished piece keeps blocking the last square before the finish
as-if-uses-a-die = { mistake-finished-piece-moves-as-if }
as-if-blocked = choosing a blocked piece just loses the turn
as-if-blocked-or-finished = choosing a blocked or finished piece just loses the turn
as-if-game-ends = the game ends when the first piece finishes
as-if-play-dropped = no piece may ever finish
as-if-dropped-unless-last = a play is dropped if a piece finishes before the last turn
as-if-reversed = the scores from { $first } to { $last } are in reverse order
as-if-free-shortcut = taking a blue arrow uses no pip, so the piece goes one square too far
as-if-clamped = a piece that should finish stops on the last square, scores it, and stays in play
as-if-equal-distance = squares that are equally far from the finish block each other
as-if-last-square-finishes = a piece that lands on the last square scores it, and has then finished
as-if-last-square-is-finish = the last square is the finish: a piece that reaches or passes it scores it, and has finished
as-if-needs-exact-die = a piece may finish only with an exact die
