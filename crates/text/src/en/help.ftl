## Usage errors

usage-see-help = { $cause }; see `{ $command } --help`
usage-suggestion = { $cause }; did you mean `{ $suggestion }`?
usage-bare-dice = dice go after a command, as in `yut solve 1 2 3 4 1 2 3 4 1 2`
usage-bare-program = a command comes first; to judge it, run `yut check { $path }`
usage-bare-file = a command comes first: `yut check { $path }` for a program, or `yut solve --file { $path }` for dice
game-not-json = a game file is TOML, so `yut game` cannot print JSON; leave out --json
usage-unknown-command = there is no command `{ $word }`
usage-unknown-argument = unexpected argument `{ $word }`
usage-missing = { $argument } is missing
usage-no-value = `{ $argument }` needs a value
usage-bad-value = `{ $value }` is not a valid value for `{ $argument }`
usage-choices = `{ $value }` is not a valid value for `{ $argument }`: choose from { $choices }
usage-twice = `{ $argument }` is given twice
usage-conflict = `{ $argument }` cannot be used with `{ $other }`

## Help

help-usage = Usage:
help-commands = Commands:
help-arguments = Arguments:
help-options = Options:
help-examples = Examples:

help-help = Print the help of a command
help-any-json = Print JSON, one object a line
help-any-game = Use this game file instead of the classic game
help-any-lang = The language of messages (default: the system's)
help-any-help = Print help
help-any-version = Print the version
help-any-force = Replace what already exists
help-any-dice = The dice of one game (default: standard input)

help-yut = Judges your solution to Dice Yut (Baekjoon 17825), names the rule and the line
    that it gets wrong, and shows the best play.
help-yut-example =
    echo 1 2 3 4 1 2 3 4 1 2 | yut
    yut explain 5 1 2 3 4 5 5 3 2 4
    yut check solution.cpp

help-solve = Print the best score of each game
help-solve-file = Read games from a file (- for standard input)
help-solve-example =
    yut solve 1 2 3 4 1 2 3 4 1 2
    yut solve --file games.txt --json

help-sweep = Solve every possible input
help-sweep-answers = Print every answer, in lexicographic order of the dice
help-sweep-example =
    yut sweep
    yut sweep --answers > answers.txt

help-game = Print the game file, to start a board of your own
help-game-example = yut game > mine.toml

help-completions = Print shell completions
help-completions-shell = bash, elvish, fish, powershell or zsh
help-completions-example = yut completions bash > ~/.local/share/bash-completion/completions/yut

help-mistakes = List the mistakes that programs make
help-mistakes-markdown = Print a Markdown page
help-mistakes-example = yut mistakes

help-suite = Print the test inputs, likeliest mistakes first
help-suite-quick = Only the few that expose every conceptual mistake
help-suite-example =
    yut suite --quick
    yut suite | yut solve

help-diagnose = Name the mistake from a program's recorded answers
help-diagnose-file = Dice, each game with the program's answer (- for standard input)
help-diagnose-example =
    yut diagnose answers.txt
    echo 5 5 1 1 1 1 1 4 4 3 192 | yut diagnose -

## The window that a double click opens

window-welcome =
    yut checks your solution to Dice Yut.
    Drag your source file into this window, and press Enter.
    For all else that it does, run `yut --help` in a terminal.
window-again = Press Enter to check again, or drag another file here first. Close the window when you are done.
help-check-reports = Also write a page for each member, with that result alone
