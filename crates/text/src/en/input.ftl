## Errors and notes in general

error = error
note = note
at-line = line { $line }: { $cause }
in-file = { $file }: { $cause }
standard-input = standard input
arguments = arguments
cannot-read = cannot read { $path }: { $cause }
cannot-write = cannot write { $path }: { $cause }
standard-output = standard output
already-exists = { $path } already exists; add --force to replace it
wrote = Wrote { $path }
os-not-found = no such file or folder
os-denied = permission denied
os-folder = it is a folder
os-full = the disk is full
verbatim = { $text }
output-is-input = { $path } is an input of this command, and would be lost; give the output another name
same-place = two outputs would go to the same place; give each a file of its own
standard-input-twice = standard input cannot hold both the game file and the dice

## Dice and recordings

type-dice = Type { $turns } dice, and end the input with Ctrl-D (Ctrl-Z on Windows).
bad-die = `{ $cell }` is not a die: expected a whole number from 1 to { $faces }
dice-count = found { $found } { $found ->
        [one] die
       *[other] dice
    }, but a game has { $turns }
no-game = no game found: expected { $turns } dice
no-dice = no dice found: expected 1 to { $turns }
one-game-only = expected one game, but found more
line-too-long = the line is longer than { $limit } bytes
one-too-many = { $count }. If the first number is an id, write it as `1:`, or name its column `id` in a header; if the last is an answer, put `->` before it
empty-cell = a cell among the dice is empty
empty-column = the cell in column `{ $column }` is empty: expected a die
no-game-for = no game in the last { $limit } lines; is this the right file?
too-many-games = a file of cases or answers may have at most { $limit } games
heading-skipped = line { $line } looks like a heading, and is skipped: { $text }
remark-skipped = line { $line } looks like a remark, and is skipped
comments-read = what follows `#` is read too, since the rest is not enough
no-recording = no answers found: expected { $turns } dice and then the program's answer
no-answer = no answer follows these dice: expected a whole number of at most 18 digits. To run a program that may print none, use `yut check`
answers-chosen = several numbers follow each game; the program's answers are taken to be those in the place of `{ $example }` on line { $line }, since they are not all right
answers-miscount = Each input needs one line of answer. Inputs: { $inputs }. Lines pasted: { $lines }.
answers-uneven = the numbers after these dice do not line up with those of line { $line }; fill in what is missing, or keep only the program's answer
answers-ambiguous = cannot tell which of { $numbers } is the program's answer; delete the others

## Game files

file-too-large = the file is larger than { $limit } bytes
not-toml = not valid TOML: { $cause }
unknown-format = unknown format: this version of yut reads `format = { $known }`
unknown-key = unknown key `{ $key }`; the keys here are { $known }
missing-key = `{ $key }` is missing
expected-string = `{ $key }` must be text in quotes
expected-table = `{ $key }` must be a table
expected-integer = `{ $key }` must be a whole number from { $low } to { $high }
expected-point = `{ $key }` must be two numbers, such as [1.0, 0.5], of at most { $limit } either side of 0
name-length = a name must have 1 to { $limit } characters
too-many-squares = a board may have at most { $limit } squares, with the start and the finish
start-scores = no move ends on the start, so it cannot have a score
arrow-to-nowhere = there is no square named `{ $name }`
cycle = the arrow from `{ $from }` to `{ $to }` makes a cycle
unreachable = `{ $name }` cannot be reached from the start
add-quotes = a name with Hangul or other such letters must be in quotes, as in "출발"
remove-quotes = { $key } is a number: remove the quotes around it
rewritten-game = a spreadsheet has rewritten these dice as the number `{ $cell }`, and may have lost some; format the column as text, and type them again
taken-for-answer = line { $line }: `{ $cell }` could be dice or an answer; it and others like it are taken for answers, since the dice above have spaces
answer-or-game = no answer follows these dice; in a game this short an answer can look like dice, so put spaces between the dice
