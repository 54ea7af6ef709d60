## The board

board-title = Dice Yut
board-start = Start
board-finish = Finish
board-square = Square
board-score = Score
board-next = Next
board-shortcut = Shortcut
board-key-arrows = → the next square; ⇒ a shortcut, taken only by a move that begins there
board-key-names = { $outer } is the 30 on the ring, and { $inner } the 30 on the shortcuts inside it.
board-key-play = [ ] a move ends here; #1 is where piece 1 stands after the last turn
board-key-move = ( ) the move begins here; [ ] it ends here; #1 is where piece 1 stands
board-key-piece = #1 is where piece 1 stands
board-looks-alike = A picture of your board would look like the real one. What differs is in this table.

## A table of moves

play-turn = Turn
play-die = Die
play-piece = Piece
play-from = From
play-to = To
play-gain = Gain
play-total = Total
play-shortcut = shortcut
play-lost = lost { $points }
play-blocked = #{ $piece } blocked by #{ $by }
play-excerpt = Turns { $first } to { $last } of { $all }
play-key-mark = > < is the marked turn

## yut explain

explain-dice = Dice:
explain-best = Best total: { $score }
explain-unused = Every piece has finished, so { $dice ->
        [one] the last die goes
       *[other] the last { $dice } dice go
    } unused.
explain-turn = Turn { $turn }, die { $die }
explain-move = Piece { $piece } moves from { $from } to { $to }: +{ $gain }, making { $total }.
explain-shortcut = Piece { $piece } takes the shortcut from { $from } to { $to }: +{ $gain }, making { $total }.
explain-blocked = Piece { $piece } is blocked: it would land on { $square }, where piece { $by } stands.
own-total = Your total: { $total }. The best: { $best }.
own-best = No play scores more.
own-lost = Turn { $turn } lost { $points }: the best you could reach fell from { $before } to { $after }. Piece { $piece } would have lost nothing.
own-too-large = This game has too many positions to tell at which turns the points were lost.
own-illegal = Turn { $turn } is illegal.
own-bad-piece = `{ $cell }` is not a piece: a play has a number from 1 to { $pieces } for each die, as in 1112
own-too-long = the play has { $found } moves, but there are only { $turns } dice

## The picture

picture-total = Total { $score }
picture-next = next square
picture-shortcut = shortcut, if a move begins here
picture-move = move, with its turn
figure-key-mark = The marked turn is the bold one on yellow.
figure-key = Each arc is a move, with its turn's number. A thick arrow is a shortcut.

## The page

page-best = Best total
page-reachable = Still reachable
page-dice = Dice
page-watch = Watch the best play
page-play = Play it yourself
page-first = First turn
page-back = Back
page-forward = Next
page-last = Last turn
page-undo = Undo
page-restart = Start again
page-loss = Lost
page-watch-hint = Step through the best play, a turn at a time.
page-play-hint = Choose a piece to move with the first die.
page-watch-keys = Keys: ← and → step, Home and End jump.
page-play-keys = Keys: a piece's number moves it, ← undoes, Home starts again.
page-own-names = Squares go by their names in the game file.
page-shortcuts = A thick arrow is a shortcut, taken only by a move that begins there.
page-piece-blocked = blocked
page-piece-finished = finished
page-finished = Piece { $piece } has finished, and never moves again.
page-on-course = The best total is still within reach.
page-lost = Turn { $turn } lost points: the best you can reach fell from { $before } to { $after }.
page-end-best = { $total } is the best total. No play scores more.
page-end-short = You scored { $total }, and the best is { $best }. Points were first lost at turn { $turn }.
page-too-large = This game has too many positions for free play, so the page only replays the best play.
page-no-script = This page needs JavaScript to move the pieces.

## Help

help-explain = Show the best play, move by move, on the board
help-explain-steps = Draw the board after each turn
help-explain-play = Score your own play: the piece for each die, as in 1112222234
help-explain-svg = Write a picture of the play (- for standard output)
help-explain-html = Write a page to replay it and to try your own moves
help-explain-example =
    yut explain 5 1 2 3 4 5 5 3 2 4
    yut explain 5123455324 --steps
    yut explain 5123455324 --play 1112222234
    yut explain 5123455324 --svg play.svg --html play.html
own-empty = name at least one piece, as in 1112
own-so-far = Your total after turn { $turns }: { $total }.
own-reachable = From here you can still reach { $reachable }. The best: { $best }.
