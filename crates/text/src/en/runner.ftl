## What was forgiven

check-fixed-file = Line { $line } must go: it reads the file `{ $path }`, and a judge gives only standard input.
check-output-file = Line { $line } must go: it writes the answer to the file `{ $path }`, and a judge reads only standard output.
check-second-file = Warning: it needs the file `{ $path }`. That was found here, but many judges take only one file. Paste it in before you submit.
check-visual-studio = Line { $line } must do without `{ $name }`: it belongs to Visual Studio, and a judge's compiler lacks it.
check-java-class = Warning: `main` is in `{ $name }`. A judge needs the class `Main`, with no package.
check-java-imports = Line { $line } uses `{ $name }`, but nothing is imported, so a judge cannot compile it. Add the imports.
check-count-first = It reads a count of test cases first, but the input is only the dice of one game. Remove the count and its loop, and print only the score.
check-not-pypy = Warning: the PyPy on this machine cannot run it, so CPython did. If a judge's PyPy fails too, submit it as Python 3.

## No program came of it

check-compiler-says = Mend the first error, and check again. The compiler says:
check-other-standard = It was compiled as { $used }, and builds with `--flag={ $flag }`. Check again with that and choose the same version at the judge, or mend the first error. The compiler says:
check-compile-limit = The compiler ran out of time or memory. Look for a huge array with initial values, or a header that includes itself.
check-empty-file = The file is empty. Save it in your editor, and check again.
check-not-text = The file is not text. Give the source file, or run a built program with `yut check -- PROGRAM`.
check-unknown-language = unknown language; the extensions are { $known }, and .md for a write-up. For anything else, use `yut check -- COMMAND...`
check-no-program = no code block in it is a whole program; save the program in a file of its own, and check that
check-several-programs = it holds more than one program (at lines { $first } and { $second }); save the one you mean in a file of its own, and check that
check-not-a-file = not a regular file; save the program in a file, and check that

## This machine cannot run it

check-no-command = the command was not found; check its spelling, or give its whole path
check-cannot-run = cannot run it: { $cause }; see that it starts by itself in this terminal, and check again
check-no-scratch = cannot build and run programs in the temporary folder { $folder }: { $cause }; set `{ $variable }` to another folder
check-no-toolchain = { $language } needs `{ $tool }`, which is not on the PATH; { $advice }
check-broken-toolchain = the fault is not in your program: `{ $tool }` fails even on a trivial { $language } program ({ $cause }); { $advice }
check-tool-silent = it gives no reason
check-install-command = install it with `{ $command }`
check-install-page = get it from { $page }
check-refused = It tried to open `{ $path }`, and was refused: during a check, a program may use only its own folder. That is no fault in the game. Take that code out, and check again.
check-outside-path = It names the path `{ $path }`. During a check, a program may use only its own folder, so opening that is refused. A judge has no such file either.
check-unconfined = It could not be confined on this machine, and ran as it would by itself.
check-no-copies = It could not be confined on this machine and can reach files or processes, so no edited copy was run to find the line. `--unconfined` allows that.
check-cannot-confine = this system cannot confine programs, so they could change your files; add --unconfined to run them all the same
check-ask-unconfined = This system cannot confine programs, so they could change your files. Run them all the same? [y/N]
check-not-confinable = `{ $tool }` does not work while it is confined; put the real tool first on the PATH, or if you trust the program, check it alone with --unconfined
check-strangers-left-out = not run, since they do not look like solutions to this game (name one to check it): { $files }
check-link-to-other = it is a link to a file that is no source; copy the program here, and check that
check-include-refused = It needs `{ $path }`, which is not among its own sources, so the compiler was not let read it. The compiler says:
check-awkward-folder = the fault is not in your program: `{ $tool }` fails even on a trivial one ({ $cause }). Its own path has Hangul or a space, which MinGW is known to trip over; move it to a folder such as C:\winlibs
check-void-main = It has `void main`, so its exit status is left to chance, and a judge wants 0. Write `int main`, and end it with `return 0;`.
check-undeclared = Warning: it calls `{ $name }` without including its header. GCC 14 and later refuse that. Add the `#include` before you submit.
check-name-taken = The name `{ $name }` is already taken by the standard library. Give yours another name, and check again. The compiler says:
check-remark-form = (rejected for its form: { $id })
check-fails-besides = Apart from that, it fails on this input:
check-error = It stopped with this error:
check-file-limit = It wrote far more to files than a judge allows.
check-tool = Checked with { $tool }.
check-refused-network = It tried to use the network, which is refused during a check, as at a judge. Take that code out, and check again.
check-refused-right = the fault may not be in the program: its confinement refused it something that a judge may allow, such as a lock between processes ({ $cause }); do without that, or if you trust the program, check it alone with --unconfined
check-blocked = the fault is not in your program: Windows would not start it or its compiler ({ $cause }). An antivirus or Smart App Control may block any new program. Allow it there, or check your code on the Dice Yut site, which starts no program
check-not-confined = it was not run, since it cannot be confined here and could change your files; if you trust it, check it alone with --unconfined
check-readers = These can reach files or processes, and Windows cannot keep them from reading yours or using the network:
check-reader-left-out = it was not run: it can reach files, and Windows cannot keep it from reading yours; read it, then check again at a terminal and answer yes
check-no-program-in-folder = no program to check was found in this folder
check-reports-no-folder = --reports needs a folder, and { $path } is none
check-carried-game = these tests carry their own game, which is used: { $file }
check-tests-of-other-game = nothing was checked, since this game disagrees with { $count } of the tests' answers ({ $first }); { $cause }
check-tests-need-game = if the tests are for a board of your own, add `--game FILE`, and otherwise mend those answers
check-tests-mistaken = if the game file has changed since they were made, export them again, and otherwise mend those answers
check-play-lacks-dice = the play has { $moves } moves, and needs a die for each, but --input has { $dice }
