## The site's frame

site-other-language = 한국어
site-tab-problem = Problem
site-tab-check = Check
site-tab-answers = Paste answers
site-tab-play = Play
site-problem-go = Check your solution
site-privacy = Everything runs in this tab. Your code is never sent anywhere.
site-licences = Licences
site-game-open = Load a game file
site-game-loaded = You are using a game from a file or a link, not this site's own.
site-game-reset = Back to the site's game
site-copied = Copied
site-copy-by-hand = Copy this:

## Waiting, and trouble

site-loading-judge = Downloading the judge
site-loading-python = Downloading Python
site-loading-clang = Downloading the C and C++ compiler
site-starting = Getting ready
site-building = Preparing your program
site-phase-running = Running the tests
site-diagnosing = Looking for the mistake
site-phase-locating = Looking for the line
site-phase-repairing = Trying repairs
site-phase-proving = Testing the repair
site-stopped = Stopped.
site-retry = Try again
site-download-failed = The download failed. Check your connection and try again.
site-failed = The page failed, through no fault of your code: { $cause }

## Check

site-check-title = Paste your code, and see the faulty line
site-language = Language
site-other = Another language
site-open = Open a file
site-example = Wrong example
site-editor = Your code
site-placeholder = Paste or type your solution here, or drop its file.
site-check = Check
site-stop = Stop
site-cost = Downloads { $size } MB, once.
site-keys = Ctrl+Enter: check · Esc, Tab: leave
site-no-code = There is no code to check yet. Paste your solution, or load the wrong example.
site-welcome-verdict = Get a verdict, with an input that your code fails.
site-welcome-line = See which rule it gets wrong, and on which line.
site-welcome-repair = Still stuck? Ask for a repair.
site-welcome-try = Try it on a wrong example
site-next-fixable = Try to mend it yourself first.
site-next-repaired = A repair was found, and passes the tests.
site-next-applied = The repair is in the editor.
site-next-edited = The code has changed since this report.
site-fix = Search for a repair
site-apply = Apply the repair
site-undo = Undo
site-again = Check again
site-replay = Play these dice on the board

site-cannot-run = This page checks only C, C++, Java, Python and JavaScript
site-elsewhere-command = The `yut` command also runs Kotlin, Rust and Go, on your own computer.
site-get-command = To get it, ask whoever gave you this site for the command's zip file, and unpack `yut.exe` beside your code. With the project's source, Python and Rust, `pip install .` builds it. Then type this in a terminal there, with `.\yut` for the unpacked file in PowerShell:
site-elsewhere-answers = Or install nothing: run your program on a few inputs from this page, and paste its answers. That is enough to name the mistake, though not the line.
site-elsewhere-go = Diagnose from answers
site-java-title = Java runs on your computer
site-java-gets = This page gives the verdict, and names the mistake from your program's answers. For the faulty line you need the `yut` command.
site-java-get = 1. Take this file. It holds the code that is in the editor now, and the test inputs.
site-java-save = Save YutCheck.java
site-java-copy = Copy it
site-java-run = 2. Run it as a class of its own in your IDE, or with `java YutCheck.java`. It needs a JDK, and no input.
site-java-paste = 3. Paste what it printed, from `yut-begin` to `yut-end`.
site-java-read = Show the result
site-java-line = For the faulty line and a repair in Java, use the `yut` command
site-java-no-output = This has no `yut-begin` and `yut-end`. Let YutCheck.java run to its end, and paste all that it printed.
site-java-damaged = Some of the output was changed or lost on the way. Copy all of it again.
site-java-stale = This output is for other code than what is in the editor. Save the file again, and run that.
site-java-no-compiler = The Java that ran the file has no compiler. Run it with a JDK, not a JRE.
site-java-no-main = No verdict: your program has no `public static void main(String[] args)`.
site-java-broke = No verdict: the Java that ran your program ended with status { $status } before it could say what happened. Use `yut check`, or paste your program's answers.
site-caveat-java-time = This time was read off the clock, so a busy computer makes it longer. `yut check` measures processor time.

## Where the browser differs from a judge

site-differences = How this page differs from a judge
site-difference-time = Code runs more slowly in a browser, so C, C++ and Python get twice the judge's time. The times shown are by the clock, not processor time.
site-difference-compiler = C and C++ are compiled by Clang, where most judges use GCC. GCC's own extensions, such as `__gnu_pbds`, are missing.
site-difference-long = A browser's `long` has 4 bytes, so the page compiles it as `long long`, to give it a judge's 8. Pointers and `size_t` keep 4.
site-difference-exceptions = C++ exceptions cannot be caught. A program that relies on catching one gets no verdict.
site-difference-overruns = Going past the end of an array, or through a null pointer, seldom crashes here. The same program may crash at a judge.
site-difference-scripts = Python is CPython with its standard library, not PyPy. JavaScript has only Node's input and output, and a smaller stack.
site-caveat-time = The browser is slower than a judge, and far slower than PyPy, so a program that is only a little slow may pass there. `yut check` on your own computer will tell.
site-caveat-compiler = It was compiled as { $language }, by Clang. If that is not its language, choose another above the editor. If GCC accepts your code, use `yut check`, or paste your program's answers.
site-caveat-stack = The browser's stack is smaller than a judge's. If your recursion is deep on purpose, use `yut check`, or paste your program's answers.
site-lacks-exceptions = No verdict: your program may rely on catching an exception, which cannot be done in the browser. Use `yut check`, or paste your program's answers.
site-lacks-module = No verdict: your program uses `{ $name }`, which this page does not have. Use `yut check`, or paste your program's answers.

## Pasted answers

site-answers-title = In any language: paste your program's answers
site-answers-first = Run your program on each of these { $count } inputs, and paste its answers in the same order, one a line.
site-answers-more =
    { $count ->
        [one] One more answer is needed to be sure. Run your program on this input.
       *[other] More answers are needed to be sure. Run your program on these { $count } inputs too.
    }
site-answers-rest = Those were all right. A typo may still hide, so run your program on these { $count } inputs too.
site-answers-done = No more answers are needed.
site-answers-inputs = Inputs
site-answers-yours = Your answers
site-answers-copy = Copy
site-answers-save = Save inputs.txt
site-answers-diagnose = Diagnose
site-answers-restart = Start again
site-answers-how = Running them all at once
site-answers-loop = Save inputs.txt beside your program, in place of any earlier one, and type this line there. Put your own command in place of `./solution`.
site-answers-none = If your program crashes on an input, write `-` on that line. Lines that hold the dice and then the answer are read too.

## Play

site-play-dice = Dice
site-play-show = Show
site-play-random = Roll
site-play-share = Copy link
site-play-bad-dice = Type { $turns } dice, each from 1 to { $faces }, such as { $sample }.
site-phase-steering = Watching your program play
site-close = Close
site-link = The game in this link
site-link-incomplete = This link is incomplete. Ask for it again, or for the game's file.
site-earlier = Earlier code
site-earlier-one = { $when }, .{ $language }, { $lines ->
        [one] 1 line
       *[other] { $lines } lines
    }: { $excerpt }
site-set-aside = The code that was here is kept under “Earlier code”, just above.
site-no-program = { $file } holds no whole program in a language that this page knows.
site-next-partly = A repair was found for some of it.
site-caveat-language = It was read as { $language }. If that is not its language, choose another above the editor.
site-walk-title = Step through your program
site-walk-fault = The play of { $number ->
        [0] the fault
       *[other] fault { $number }
    }
site-walk-opening = The moves before { $number ->
        [0] the fault
       *[other] fault { $number }
    }
site-walk-pieces = The piece for each die
site-walk-lacks-dice = Each move needs a die. Moves: { $moves }. Dice: { $dice }.
site-walk-back = ← Turn before
site-walk-on = Next turn →
site-answers-back = Correct the last answers
site-answers-right = All { $count } answers are right. That covers only these inputs.
site-answers-right-in-value = All { $count } answers are right in value. That covers only these inputs.
site-answers-form = A judge takes only the bare number, so it would reject this output: { $line }
site-answers-crash = On { $dice } the program gives no answer, which a judge rejects. Runs with no answer: { $count }.
