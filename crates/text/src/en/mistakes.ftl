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
mistakes-share-sampled = { $changed } of { $tried } random inputs ({ $percent }%)
mistakes-no-example = No input was found on which it changes the answer in this game.
mistakes-count = { $kinds } kinds, in { $concepts } conceptual forms, { $typos } typos and { $slips } slips.
mistakes-unknown = there is no kind of mistake called `{ $kind }`; the kinds are { $kinds }
help-mistakes-kind = Show only this kind, such as lost-turn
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
mistake-no-blocking-cause = The test covers only some squares or some branches, runs before a piece on a fork is renumbered, or does not stop the move.
mistake-no-blocking-look = Each path that moves a piece: all must pass the same test, on the final square.

mistake-finished-piece-lingers-title = finished-piece-lingers
mistake-finished-piece-lingers-as-if = a finished piece keeps blocking the square that it left
mistake-finished-piece-lingers-rule = A piece finishes by moving past the last square. It has then left the board, and blocks nothing.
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
mistake-finish-scores-rule = A move that reaches the finish, past the last square, scores 0 whatever is left of the die.
mistake-finish-scores-cause = The index is clamped to the last square, or the score is added before the test for the finish.
mistake-finish-scores-look = What is added when a piece runs off the end of its route.

mistake-false-shortcut-title = false-shortcut
mistake-false-shortcut-as-if = a piece takes a shortcut when it should not
mistake-false-shortcut-rule = A shortcut is taken only as the first step of a move that begins on its fork.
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
mistake-missed-shortcut-as-if = a shortcut is never taken
mistake-missed-shortcut-rule = A move that begins on a fork must take the shortcut.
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

## Each form of a mistake: a clause that completes `behaves-as-if`, and what to look for

route-any = {""}
route-main = {" "}for pieces that take no shortcut
route-shortcut = {" "}for pieces that take the shortcut at { $fork }

as-if-mover-blocks = { $clause }, and a piece can be blocked by itself

as-if-red-arrow = the road from { $squares } leads to { $to }, not { $right }
look-red-arrow = The square that follows { $squares } in your array of next squares, or in the list of its route.

as-if-blue-arrow = the shortcut at { $squares } leads to { $to }, not { $right }
look-blue-arrow = The square that you give as the first of the shortcut at { $squares }.

as-if-left-out = { $squares } is missing from the board{ $route }
look-left-out = The list of the route where { $squares } belongs, and the length that you give it.

as-if-score = { $squares } scores { $score } instead of { $right }{ $route }
look-score = The entry for { $squares } in your scores, or the loop that fills it in.

as-if-reversed = the scores from { $first } to { $last } are in reverse order
look-reversed = The order of those scores in your array: it must be the order in which a piece meets them.

as-if-never-taken = no piece takes the shortcut at { $squares }
look-never-taken = { mistake-missed-shortcut-look }

as-if-in-passing = a piece takes the shortcut at { $squares } even in passing
look-in-passing = The test for a fork: it must run once, before the first step, and not at each step.

as-if-in-passing-one = { as-if-in-passing }
look-in-passing-one = What follows { $squares } in your list of the main road: it must not be the shortcut. If that is right, the test for this fork.

as-if-in-main-road = the main road went on from { $squares } through a copy of the shortcut
look-in-main-road = What follows { $squares } in your list of the main road: those are the squares of the shortcut.

as-if-false-fork = { $squares } has the shortcut of { $fork }
look-false-fork = The test for a fork: it lets { $squares } through. It must go by square, not by score or by remainder.

as-if-stays = a { $die } from { $squares } leaves the piece on { $to } and scores it again, when it should reach { $right }
look-stays = The entry or the case for a { $die } from { $squares }.

as-if-lands-elsewhere = a { $die } from { $squares } lands on { $to }, not { $right }
look-lands-elsewhere = { look-stays }

as-if-cannot-move = a piece on { $squares } cannot use a { $die }, which should take it to { $right }
look-cannot-move = The entry or the case for a { $die } from { $squares }: it may be missing.

as-if-pair = these two squares block each other: { $squares }
look-pair = The numbers that you give these two squares: they must differ.

as-if-wrong-number = on the shortcuts, { $square } is the same square as { $like }
look-wrong-number = The number that the lists of the shortcuts give { $square }: it must be the one that the main road gives it.

as-if-equal-scores = squares of equal score block each other: { $squares }
look-equal-scores = { mistake-confused-squares-look }

as-if-equal-scores-and-finish = squares of equal score block each other, and only one piece may finish
look-equal-scores-and-finish = The test for an occupied square: it must compare squares, not scores, and leave out the finish.

as-if-equal-scores-and-ends = squares of equal score block each other, so a piece on the start or the finish keeps others from finishing
look-equal-scores-and-ends = { look-equal-scores-and-finish }

as-if-scores-on-shortcuts = a piece that has taken a shortcut is blocked by any square of equal score, and blocks no piece on the main road
look-scores-on-shortcuts = The test for an occupied square: it must compare squares, whichever way a piece came.

as-if-scores-on-shortcuts-and-finish = a piece that has taken a shortcut is blocked by any square of equal score, the finish included, and blocks no piece on the main road
look-scores-on-shortcuts-and-finish = { look-equal-scores-and-finish }

as-if-one-way = a piece on { $by } blocks { $square }
look-one-way = The case for { $square } in the test for an occupied square: it also matches { $by }.

as-if-equal-distance = squares that are equally far from the finish block each other
look-equal-distance = The test for an occupied square: it must compare squares, not indices counted from the end.

as-if-every-route = each route has its own { $squares }, so pieces that came different ways do not block each other there
look-every-route = { mistake-split-square-look }

as-if-one-route = there is a separate { $squares }{ $route }
look-one-route = How that route names { $squares } in the test for an occupied square: it must match the other routes.

as-if-past-junction = routes merge only for a piece that stops on { $junction }, so one that passes it has its own { $squares }
look-past-junction = Where you change the route at { $junction }: a piece that passes that square must change too.

as-if-by-entry = there is a separate { $squares } for pieces that reach it in one move from a shortcut
look-by-entry = The moves that leave a shortcut's own squares: they must give { $squares } its usual number.

as-if-shifted-back = each shared square has the number of the one before it{ $route }
look-shifted-back = The numbers or the offset by which you compare that route with the others: they are off by one.

as-if-shifted-back-with-finish = each shared square, and the finish, has the number of the one before it{ $route }
look-shifted-back-with-finish = The numbers of that route: the list has one too many before the routes merge.

as-if-shifted-on = each shared square has the number of the one after it{ $route }
look-shifted-on = { look-shifted-back }

as-if-unguarded = pieces may share { $squares }
look-unguarded = The test for an occupied square: it misses those squares. It must run on the square where a piece ends up.

as-if-unguarded-everywhere = pieces never block each other
look-unguarded-everywhere = The test for an occupied square: it is missing, or never true. If you mark squares, see that the mark is set again after the recursive call.

as-if-guarded-only = pieces block each other only on { $squares }
look-guarded-only = The test for an occupied square: it must cover every other square too.

as-if-leaving-start = a piece that leaves the start is never blocked
look-leaving-start = The branch that brings a piece onto the board: it needs the test for an occupied square too.

as-if-start-to-fork = a piece that goes from the start to a fork is never blocked
look-start-to-fork = The branch that brings a piece onto the board: it tests the square before the piece is renumbered for the shortcut.

as-if-leaving-fork = a piece that leaves a fork is never blocked
look-leaving-fork = The branch that takes a shortcut: it needs the test for an occupied square too.

as-if-tested-before-shortcut = a move from a fork is tested on the main road, and then made on the shortcut
look-tested-before-shortcut = The order of two steps: take the shortcut first, and then test for an occupied square.

as-if-blocked-finishes = a blocked piece may be chosen, and then finishes
look-blocked-finishes = What follows the test for an occupied square: it must give up this choice, and not move the piece.

as-if-blocked-restarts = a blocked piece may be chosen, and then goes back to the start
look-blocked-restarts = { look-blocked-finishes }

as-if-blocked-captures = a piece may land on another, and send it back to the start
look-blocked-captures = What follows the test for an occupied square. This game has no capture: such a move is not allowed.

as-if-blocked-unscored = a piece may land on another, for no points
look-blocked-unscored = What follows the test for an occupied square: it must stop the move, and not only the score.

as-if-blocked-unscored-on-forks = a piece may land on another on a fork, for no points
look-blocked-unscored-on-forks = The test that follows renumbering on a fork: it must stop the move, and not only the score.

as-if-finish-as-last = a move to the finish scores as the last square before it
look-finish-as-last = { mistake-finish-scores-look }

as-if-finish-on-last = a move to the finish ends on the last square: it scores there, and can be blocked there
look-finish-on-last = Where an index past the end is cut back: it must become the finish, not the last square.

as-if-overshoot-scores = a move that overshoots the finish scores as the last square before it
look-overshoot-scores = { mistake-finish-scores-look }

as-if-exact-finish-scores = a move that lands exactly on the finish scores as the last square before it
look-exact-finish-scores = The cell that stands for the finish: it must score 0.

as-if-square-left-scores = a move to the finish scores the square where it began
look-square-left-scores = The branch in which a piece finishes: it adds the score of the old position.

as-if-clamped = a piece that should finish stops on the last square, scores it, and stays in play
look-clamped = { look-finish-on-last }

as-if-last-square-finishes = a piece that lands on the last square scores it, and has then finished
look-last-square-finishes = The test for the finish: the last square is an ordinary one, and the finish lies past it.

as-if-last-square-is-finish = the last square is the finish: a piece that reaches or passes it scores it, and has finished
look-last-square-is-finish = { look-last-square-finishes }

as-if-moves-once-more = { mistake-finish-is-a-square-as-if }
look-moves-once-more = { mistake-finish-is-a-square-look }

as-if-blocks-and-moves = the finish is one more square: a piece that lands exactly on it blocks it, and can move once more
look-blocks-and-moves = { mistake-finish-is-a-square-look }

as-if-needs-exact-die = a piece may finish only with an exact die
look-needs-exact-die = What happens to a move that runs past the end: it is skipped, but must finish the piece.

as-if-holds-one = the finish holds only one piece
look-holds-one = { mistake-finish-blocks-look }

as-if-holds-one-ends-early = the finish holds only one piece, and a play that gets stuck still counts
look-holds-one-ends-early = { mistake-finish-blocks-look }

as-if-equal-overshoot = two pieces may not overshoot the finish by the same number of pips
look-equal-overshoot = The test for an occupied square: it must leave out pieces that are past the end.

as-if-equal-overshoot-and-route = two pieces on one route may not overshoot the finish by the same number of pips
look-equal-overshoot-and-route = { look-equal-overshoot }

as-if-exact-die-blocked = a finished piece keeps others from landing exactly on the finish
look-exact-die-blocked = { mistake-finish-blocks-look }

as-if-exact-die-blocked-on-route = a finished piece keeps others on its route from landing exactly on the finish
look-exact-die-blocked-on-route = { mistake-finish-blocks-look }

as-if-on-square-left = { mistake-finished-piece-lingers-as-if }
look-on-square-left = { mistake-finished-piece-lingers-look }

as-if-on-last-square = a finished piece keeps blocking the last square before the finish
look-on-last-square = The branch in which a piece finishes: it leaves the piece, or a mark, on the last square.

as-if-stuck-on-last = a piece on the last square counts as finished, so it never leaves and keeps blocking it
look-stuck-on-last = The test for a finished piece: it is off by one. A piece on the last square still has to move.

as-if-stuck-on-last-ends-early = { as-if-stuck-on-last }, and a play that gets stuck still counts
look-stuck-on-last-ends-early = { look-stuck-on-last }

as-if-uses-a-die = { mistake-finished-piece-moves-as-if }
look-uses-a-die = { mistake-finished-piece-moves-look }

as-if-returns-to-start = a finished piece can use up a die, and is then on the start again
look-returns-to-start = { mistake-finished-piece-moves-look }

as-if-re-enters = a finished piece can come back onto the board, by way of { $to }
look-re-enters = { mistake-finished-piece-moves-look }

as-if-blocked = choosing a blocked piece just loses the turn
look-blocked = { mistake-lost-turn-look }

as-if-blocked-or-finished = choosing a blocked or finished piece just loses the turn
look-blocked-or-finished = { mistake-lost-turn-look }

as-if-game-ends = the game ends when the first piece finishes
look-game-ends = { mistake-first-finish-ends-look }

as-if-play-dropped = no piece may ever finish
look-play-dropped = The branch in which a piece finishes: it must go on to the next turn, and not skip the move.

as-if-dropped-unless-last = a play is dropped if a piece finishes before the last turn
look-dropped-unless-last = { mistake-first-finish-ends-look }

as-if-all-too-long = every move is a square too long
look-all-too-long = The loop over steps: with the first step, it must take as many as the die shows.

as-if-all-too-short = every move is a square too short
look-all-too-short = { look-all-too-long }

as-if-free-shortcut = entering a shortcut uses no pip, so the piece goes one square too far
look-free-shortcut = The branch that takes a shortcut: its first step uses one pip of the die, like any other.

as-if-forks-too-short = a move from a fork is a square too short
look-forks-too-short = { look-free-shortcut }

as-if-others-too-long = a move is a square too long, unless it begins on a fork
look-others-too-long = The branch for a piece that is not on a fork: it must take as many steps as the die shows.

as-if-others-too-short = a move is a square too short, unless it begins on a fork
look-others-too-short = { look-others-too-long }

as-if-start-too-long = a move from the start is a square too long
look-start-too-long = The index that pieces begin with, and whether your list includes the start.

as-if-start-too-short = a move from the start is a square too short
look-start-too-short = { look-start-too-long }

as-if-pieces = there were { $count ->
        [one] only one piece
       *[other] { $count } pieces
    }
look-pieces = The bounds of the loop over pieces.

as-if-last-die-unused = the game ended a turn early, with the last die unused
look-last-die-unused = The test that ends the recursion, or the bound of the loop over turns.

as-if-first-die-unused = the first die were never used
look-first-die-unused = The turn that the search begins with, and the index of the first die.

as-if-one-more-turn = there were one more turn, with a move of one square
look-one-more-turn = { look-last-die-unused }

as-if-position = a piece were not put back after its move was tried
look-position = The line after the recursive call: the piece must return to its old square.

as-if-route = a piece's route were not put back after it tried a shortcut
look-route = The line after the recursive call: it must put back the route, and not only the index.

as-if-new-mark = a square stayed marked as occupied after a move to it was tried
look-new-mark = The line after the recursive call: it must clear the mark of the new square.

as-if-old-mark = a square stayed marked as free after a move from it was tried
look-old-mark = The line after the recursive call: it must mark the old square again.

as-if-both-marks = the marks of occupied squares were not put back after a move was tried
look-both-marks = The line after the recursive call: it must clear the new square, and mark the old one again.

as-if-total = the points of a move that was tried were still counted when the next piece is tried
look-total = Where the total grows: take the points off after the recursive call, or add them only in its argument.

as-if-global-total = the points of every move that was ever tried were added up
look-global-total = { look-total }

as-if-finished-flag = a piece that finished in one play stayed finished in all later ones
look-finished-flag = The line after the recursive call: it must clear the flag that says a piece has finished.

as-if-greedy = each turn took the move that scores most at once
look-greedy = The choice of a piece: a low score now may earn more later, so every piece must be tried.

as-if-one-play = only one play counted: the last that is tried, or the first
look-one-play = The line that records the total: it must keep the highest. Then see that the loop over pieces does not return early.

as-if-rising-order = no piece could move again once a later one has
look-rising-order = Where the loop over pieces begins: at the first piece, on every turn.

as-if-stops-at-blocked = a blocked piece kept the pieces after it from being tried
look-stops-at-blocked = A `return` or `break` at the test for an occupied square: it should be `continue`.

as-if-stops-at-finished = a finished piece kept the pieces after it from being tried
look-stops-at-finished = A `return` or `break` at the test for a finished piece: it should be `continue`.

as-if-skips-seen = a position were searched only once, even if it is reached again with more points
look-skips-seen = The set of positions already seen: keep the best total for each, or search without it.
mistake-needs-every-die-title = needs-every-die
mistake-needs-every-die-as-if = a play counts only if it uses every die
mistake-needs-every-die-rule = The game also ends when every piece has finished, and that play counts too.
mistake-needs-every-die-cause = The best total is kept only at the last turn, which such a play never reaches.
mistake-needs-every-die-look = The line that keeps the best total. Keep it at every turn.
as-if-early-end-lost = a play is lost if every piece finishes before the last die
look-early-end-lost = { mistake-needs-every-die-look }
as-if-finish-points = a piece that finishes scores { $score }
look-finish-points = { mistake-finish-scores-look }
