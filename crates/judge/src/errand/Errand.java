/**
 * Steers the program above with no help from outside, and prints what it saw. errand/mod.rs fills in
 * the blanks, and reads the lines. A play is two characters a turn: the die and the piece.
 */
final class YutErrand {
    static final int PIECES = @PIECES@, TURNS = @TURNS@, FACES = @FACES@, FINISH = @FINISH@, FUEL = @FUEL@;
    static final int[] SCORES = {@SCORES@}, STEPS = {@STEPS@}, NUMBERS = {@NUMBERS@}, VALUES = {@VALUES@};
    static final String[] WAYS = "@WAYS@".split(","), STOPS = "@STOPS@".split(","), EASY = "@EASY@".split(" ");
    static final String[] PLAYS = "@PLAYS@".split(" "), CASES = "@CASES@".split(",");
    static final String[] FILES = {@FILES@};
    static final int MOVES_OF_A_SORT = 6, WATCHED_OF_A_SORT = 8, MENDED_MOVES = 6, CHECKED_PLAYS = 30;
    static final int SCORING = 0, FINISHING = 1, BLOCKED = 2, FINISHED = 3;

    static final java.io.PrintStream out = System.out;
    static final java.util.zip.CRC32 sum = new java.util.zip.CRC32();
    static final java.util.List<String> right = new java.util.ArrayList<>(), wrong = new java.util.ArrayList<>();
    static final java.util.List<String> toMend = new java.util.ArrayList<>();
    static String way = "", stop = "0 0";
    static int judged;
    static boolean skips;

    /** A play under the real rules, up to its first barred move. */
    static final class Ruled {
        int total, sort, from, to;
        final int[] squares = new int[PIECES];

        Ruled(String play) {
            for (int turn = 0; turn < play.length() / 2 && sort < BLOCKED; turn++) {
                from = squares[piece(play, turn)];
                to = STEPS[from * FACES + die(play, turn) - 1];
                sort = from == FINISH ? FINISHED : to == FINISH ? FINISHING : SCORING;
                for (int square : squares) if (sort == SCORING && square == to) sort = BLOCKED;
                if (sort < BLOCKED) total += SCORES[squares[piece(play, turn)] = to];
            }
        }

        boolean isOver() {
            return java.util.Arrays.stream(squares).allMatch(square -> square == FINISH);
        }
    }

    static int die(String play, int turn) {
        return 2 * turn < play.length() ? play.charAt(2 * turn) - '0' : 1;
    }

    static int piece(String play, int turn) {
        return 2 * turn < play.length() ? play.charAt(2 * turn + 1) - '0' : 0;
    }

    static String before(String play) {
        return play.substring(0, play.length() - 2);
    }

    /** With a scoring move by another piece after it, if there is one. */
    static String witnessed(String play) {
        Ruled last = new Ruled(play);
        String legal = last.sort < BLOCKED ? play : before(play);
        for (int piece = 0; piece < PIECES && play.length() / 2 < TURNS; piece++) {
            for (int die = 1; die <= FACES && piece != piece(play, play.length() / 2 - 1); die++) {
                Ruled next = new Ruled(legal + die + piece);
                if (next.sort == SCORING && SCORES[next.to] > 0 && next.to != last.from && next.to != last.to) return play + die + piece;
            }
        }
        return play;
    }

    static String shown(String play) {
        return new Ruled(play).sort == SCORING ? play : witnessed(play);
    }

    /** A way is its choosing, whether it counts from the first turn, is fixed and lags, and its gates. */
    static String[] run(String play, boolean watches, String change) throws java.io.IOException {
        String[] words = way.split(" ", 5);
        int turns = play.length() / 2, round = 0, kind = stop.charAt(0) - '0';
        java.util.List<Integer> steps = new java.util.ArrayList<>();
        for (int turn = 0; turn < (words[0].equals("2") || kind > 1 ? TURNS : turns); turn++) steps.add(piece(play, turn));
        if (words[3].equals("1")) steps.add(0);
        if (words[2].equals("1")) steps.remove(0);
        StringBuilder lists = new StringBuilder(words[4]), dice = new StringBuilder();
        for (int i = 0; i < steps.size(); i++) {
            round = round * PIECES + steps.get(words[1].equals("1") ? steps.size() - 1 - i : i);
            lists.append(' ').append(1 << steps.get(i));
        }
        for (int turn = 0; turn < TURNS; turn++) dice.append(turn > 0 ? " " : "").append(die(play, turn));
        boolean isWhole = !watches && (turns == TURNS || new Ruled(play).isOver());
        String orders = String.join(" ", words[0], "" + round, isWhole ? "0 0" : stop, "" + (kind == 1 ? steps.size() : turns),
            "" + FUEL, watches ? "1" : "0", change, "" + words[4].split(" ").length, "" + steps.size(), lists);
        return Yut.Y.run(new String[] {orders, dice + "/"}).split("\t", -1);
    }

    static long number(String[] record) {
        java.util.regex.Matcher last = java.util.regex.Pattern.compile("(-?\\d{1,9})\\D*$").matcher(record[3]);
        return record[1].equals("0") && last.find() ? Long.parseLong(last.group(1)) : Long.MIN_VALUE;
    }

    static boolean passes(String play, String change) throws java.io.IOException {
        String[] record = run(play, false, change);
        Ruled ruled = new Ruled(play);
        return ruled.sort < BLOCKED ? number(record) == ruled.total : record[1].equals("0") && (skips || number(record) <= ruled.total);
    }

    static boolean isRight(String play) throws java.io.IOException {
        return passes(shown(play), "-1 0");
    }

    static void say(String... words) {
        String line = String.join("|", words).replaceAll("[^ -~]", "?").replaceAll(" +", " ").trim();
        sum.update(line.getBytes());
        out.println("yut|" + line);
    }

    static void tell(String tag, String play) throws java.io.IOException {
        say(tag, play, String.join("|", run(play, tag.equals("watch"), "-1 0")));
    }

    static boolean findWay() throws java.io.IOException {
        java.util.TreeMap<Integer, String> ranked = new java.util.TreeMap<>();
        for (String candidate : WAYS) {
            if (candidate.isEmpty()) break;
            way = candidate;
            int score = 0;
            for (String play : EASY) score += passes(play, "-1 0") ? 3 : number(run(play, false, "-1 0")) > 0 ? 1 : 0;
            if (score > 0) ranked.put(ranked.size() - score * WAYS.length, way);
        }
        String[] best = {"", stop};
        int most = 2;
        for (String candidate : new java.util.ArrayList<>(ranked.values()).subList(0, Math.min(4, ranked.size()))) {
            way = candidate;
            for (String tried : STOPS) {
                stop = tried;
                int score = 0;
                for (int turns = 2; turns <= Math.min(5, TURNS) && (turns == 2 || score > 0); turns++) {
                    for (String play : EASY) if (passes(play.substring(0, Math.min(2 * turns, play.length())), "-1 0")) score++;
                }
                if (score > most) best = new String[] {way, stop};
                most = Math.max(most, score);
            }
            if (most >= 3 * EASY.length) break;
        }
        way = best[0];
        stop = best[1];
        skips = !way.isEmpty() && TURNS > 2 && way.startsWith("0 0 0 0") && goesOnWhenStuck();
        return !way.isEmpty();
    }

    /** Steered to a barred move, a program finds no piece to move. Some then go on to the next die. */
    static boolean goesOnWhenStuck() throws java.io.IOException {
        String gates = way.split(" ", 5)[4], dice = String.join(" ", java.util.Collections.nCopies(TURNS, "1"));
        String orders = String.join(" ", "0 0", stop, "3", "" + FUEL, "0 -1 0", "" + gates.split(" ").length, "3", gates, "1 0 1");
        return number(Yut.Y.run(new String[] {orders, dice + "/"}).split("\t", -1)) > new Ruled("10").total;
    }

    static void survey() throws java.io.IOException {
        java.util.Set<String> moves = new java.util.HashSet<>();
        int[] told = new int[4], watched = new int[4];
        StringBuilder marks = new StringBuilder();
        for (String play : PLAYS) {
            boolean isRight = wrong.stream().noneMatch(play::startsWith) && isRight(play) && (play.length() == 2 || isRight(before(play)));
            marks.append(isRight ? '+' : '-');
            if (isRight) {
                right.add(play);
                if (watched[new Ruled(play).sort]++ % 7 == 0 && watched[new Ruled(play).sort] < 7 * WATCHED_OF_A_SORT) tell("watch", play);
            }
            for (int end = 2; !isRight && end <= play.length() && wrong.stream().noneMatch(play::startsWith); end += 2) {
                String start = play.substring(0, end);
                if (isRight(start)) continue;
                wrong.add(start);
                Ruled ruled = new Ruled(start);
                if (!moves.add(ruled.from + " " + ruled.to + " " + ruled.sort) || told[ruled.sort]++ >= MOVES_OF_A_SORT) continue;
                say("wrong", start, witnessed(start));
                tell("play", start);
                tell("play", witnessed(start));
                tell("watch", start);
                if (moves.size() <= MENDED_MOVES || told[ruled.sort] == 1) toMend.add(start);
            }
        }
        for (int at = 0; at < marks.length(); at += 70) say("marks", marks.substring(at, Math.min(at + 70, marks.length())));
    }

    static boolean cures(String play, String change) throws java.io.IOException {
        boolean cures = passes(shown(play), change);
        for (int i = 0; cures && i < right.size(); i += right.size() / CHECKED_PLAYS + 1) cures = passes(shown(right.get(i)), change);
        return cures;
    }

    /** Tries each number one off, and then every value for those that the wrong move reads. */
    static void mend(long until) throws java.io.IOException {
        java.util.List<String> found = new java.util.ArrayList<>();
        for (String play : toMend) {
            String cure = null;
            for (String change : found) if (passes(shown(play), change)) cure = change;
            String plain = run(shown(play), false, "-1 0")[3];
            for (int i = 0; i < NUMBERS.length && cure == null && System.currentTimeMillis() < until; i += 2) {
                String more = NUMBERS[i] + " " + (NUMBERS[i + 1] + 1), less = NUMBERS[i] + " " + (NUMBERS[i + 1] - 1);
                if (cures(play, less)) cure = less;
                if (cure != null || run(shown(play), false, more)[3].equals(plain)) continue;
                if (cures(play, more)) cure = more;
                // The square of a blocked move is also read by the piece that came there first.
                boolean isSquare = NUMBERS[i + 1] == SCORES[new Ruled(play).to];
                if (cure != null || !isSquare && play.length() > 2 && !passes(shown(before(play)), more)) continue;
                say("read", play, "" + NUMBERS[i]);
                for (int value : VALUES) if (cure == null && cures(play, NUMBERS[i] + " " + value)) cure = NUMBERS[i] + " " + value;
            }
            if (cure != null) say("cure", play, cure);
            if (cure != null) found.add(cure);
        }
    }

    /** Lets the program play freely, up to its first wrong answer. */
    static void judge(long until) throws java.io.IOException {
        for (int i = 0; i < CASES.length && (i < @QUICK@ || System.currentTimeMillis() < until); i++) {
            String[] parts = CASES[i].split("=");
            String[] record = Yut.Y.run(new String[] {"0 0 0 0 0 2000000000 0 -1 0 0 0", String.join(" ", parts[0].split("")) + "/"}).split("\t", -1);
            boolean isRight = record[1].equals("0") && record[3].replace("\\n", "").trim().equals(parts[1]);
            if (!isRight) say("case", "" + i, String.join("|", record));
            judged = i + 1;
            if (!isRight) return;
        }
    }

    static void run() throws java.io.IOException {
        for (String name : FILES) if (new java.io.File(name).createNewFile()) new java.io.File(name).deleteOnExit();
        say("begin", "@DIGEST@");
        if (findWay()) {
            survey();
            mend(System.currentTimeMillis() + 3000);
        }
        judge(System.currentTimeMillis() + (wrong.isEmpty() ? 2000 : 40000));
        say("judged", "" + judged);
        out.println("yut|end|" + sum.getValue());
        System.setOut(out);
    }
}
