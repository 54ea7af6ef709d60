/**
 * Runs a program once for each line of input. orders.rs and record.rs give the forms.
 *
 * <p>It follows the program in one file, so it imports nothing, spells each name out, and has a
 * name that no person would choose.
 */
final class Yut$ {
    /** An instance is the state of one gate. It is public, since each run has its own class loader. */
    public static final class Y {
        private static final int ROUNDS = 1, AT_STEP = 1, AT_ROUND = 2, AT_TEST = 3;
        private static final int IDLE_ROUNDS = 64, EVERY_ROUND = Integer.MAX_VALUE;
        private static final java.util.Map<String, String> events = new java.util.LinkedHashMap<>();
        /** `IO.readln` keeps the first stream that it sees, so there is only one. */
        private static final Input input = new Input();
        private static int[] gates = {}, steps = {}, switches = {};
        private static int choosing, first, stride, last, stop, stopPlace, count, fuel, watched, later;
        private static int step, stepsTaken, entries, tests;
        private static boolean ending, wentOn, isWatching, isServing;

        private int ownStep, round, taken;
        private boolean isSteered, isCounter, isStop, hasEnded;

        private static void obey(String orders) {
            String[] words = orders.split(" ");
            int[] numbers = new int[words.length];
            for (int i = 0; i < words.length; i++) numbers[i] = Integer.parseInt(words[i]);
            choosing = numbers[0];
            first = numbers[1];
            stride = numbers[2];
            last = numbers[3];
            stop = numbers[4];
            stopPlace = numbers[5];
            count = numbers[6];
            fuel = numbers[7];
            watched = numbers[8];
            later = numbers[9];
            int gatesEnd = 13 + numbers[10], stepsEnd = gatesEnd + numbers[11];
            gates = java.util.Arrays.copyOfRange(numbers, 13, gatesEnd);
            steps = java.util.Arrays.copyOfRange(numbers, gatesEnd, stepsEnd);
            switches = java.util.Arrays.copyOfRange(numbers, stepsEnd, numbers.length);
            step = stepsTaken = entries = tests = 0;
            wentOn = false;
            isWatching = watched >= 0;
            events.clear();
        }

        public static void burn() {
            if (isServing && --fuel < 0) throw new Ended();
        }

        public static void exit(int status) {
            throw status == 0 ? new Ended() : new Error("exit status " + status);
        }

        private static void note(int place, String sign, String shown) {
            events.remove(place + sign);
            events.put(place + sign, place + "=" + shown);
        }

        private static void forget() {
            if (isWatching) events.clear();
        }

        public static void back() {
            isWatching = false;
        }

        public static Y enter(int place) {
            Y gate = new Y();
            gate.ownStep = step;
            gate.isStop = stop == AT_ROUND && stopPlace == place;
            for (int steered : gates) gate.isSteered |= steered == place;
            if (gate.isSteered) {
                gate.isCounter = choosing == ROUNDS;
                gate.taken = step < steps.length ? steps[step] : later;
                entries++;
                if (stop < AT_ROUND && !gate.isCounter) {
                    wentOn |= step >= steps.length;
                    isWatching &= step < watched;
                }
            }
            return gate;
        }

        public static boolean skips(Y gate) {
            int round = gate.round++;
            if (gate.isCounter) {
                gate.hasEnded = round > last;
                return gate.hasEnded || round < first || (round - first) % stride > 0;
            }
            burn();
            if (gate.isStop && round >= count) {
                back();
                gate.hasEnded = round >= count + IDLE_ROUNDS;
                return wentOn = true;
            }
            if (gate.isSteered) {
                if (gate.taken != EVERY_ROUND && (round > 30 || (gate.taken >> round & 1) == 0)) return true;
                step = gate.ownStep + 1;
                stepsTaken = Math.max(stepsTaken, step);
            }
            if (gate.isSteered || gate.isStop) forget();
            return false;
        }

        public static boolean ends(Y gate) {
            return gate.hasEnded;
        }

        public static int from(Y gate, int round) {
            return gate.round = round;
        }

        /** How far it is to the next round that is wanted. */
        public static int jump(Y gate) {
            int gap = !gate.isCounter ? 0 : gate.round > 0 ? stride - 1 : first;
            gate.round += gap;
            return gap;
        }

        public static boolean test(int place, boolean holds) {
            burn();
            if (place == stopPlace && (stop == AT_STEP || stop == AT_TEST)) {
                if (tests++ == 0) ending = !holds;
                if (stop == AT_STEP ? step >= count : tests == count + 1) {
                    back();
                    wentOn = true;
                    return ending;
                }
                if (stop == AT_TEST) forget();
            }
            if (isWatching) note(place, holds ? "+" : "-", holds ? "+" : "-");
            return holds;
        }

        public static void see(int place, Object seen) {
            if (!isWatching) return;
            boolean isShort = seen instanceof int[] && ((int[]) seen).length < 7;
            boolean isPlain = seen instanceof Number || seen instanceof Boolean;
            note(place, "", isShort ? java.util.Arrays.toString((int[]) seen) : isPlain ? seen.toString() : "");
        }

        public static boolean on(int place) {
            return number(place, 0) == 1;
        }

        public static int number(int place, int own) {
            for (int i = 0; i < switches.length; i += 2) {
                if (switches[i] == place) return switches[i + 1];
            }
            return own;
        }

        /** The first call makes all the runs. Within those, `main` goes on as it was written. */
        public static boolean serves() {
            if (isServing) return false;
            isServing = true;
            java.io.PrintStream records = System.out;
            java.util.List<String> requests = new java.util.ArrayList<>();
            try {
                java.io.BufferedReader reader = new java.io.BufferedReader(new java.io.InputStreamReader(System.in));
                for (String request; (request = reader.readLine()) != null; ) requests.add(request);
                for (String request : requests) records.println(run(request.split("\t")));
            } catch (java.io.IOException error) {
                throw new Error(error);
            }
            isServing = false;
            return true;
        }

        private static String run(String[] request) throws java.io.IOException {
            isServing = true;
            obey(request[0]);
            byte[] given = request[1].replace('/', '\n').getBytes();
            for (int i = 0; new java.io.File("yut-input-" + i + ".txt").exists(); i++) {
                try (java.io.OutputStream file = new java.io.FileOutputStream("yut-input-" + i + ".txt")) {
                    file.write(given);
                }
            }
            java.io.ByteArrayOutputStream printed = new java.io.ByteArrayOutputStream();
            input.refill(given);
            System.setIn(input);
            // As the JVM makes its own: what is never flushed is lost.
            System.setOut(new java.io.PrintStream(new java.io.BufferedOutputStream(printed, 128), true));
            Throwable thrown = start();
            int status = fuel < 0 ? 2 : thrown == null || thrown instanceof Ended ? 0 : 1, line = 0;
            for (StackTraceElement frame : status == 1 ? thrown.getStackTrace() : new StackTraceElement[0]) {
                if (line == 0 && !isShared(frame.getClassName())) line = frame.getLineNumber();
            }
            String output = printed.toString();
            StringBuilder record = new StringBuilder("@yut\t").append(status);
            for (int number : new int[] {entries, stepsTaken, wentOn ? 1 : 0, fuel, line}) record.append(' ').append(number);
            record.append('\t').append(flat(output.substring(Math.max(0, output.length() - 200))));
            record.append('\t').append(status == 1 ? flat(thrown.toString()) : "");
            for (String event : events.values()) record.append('\t').append(event);
            return record.toString();
        }

        private static String flat(String text) {
            return text.replace('\t', ' ').replace("\r", "").replace("\n", "\\n");
        }

        /** Calls `main` in classes that are loaded anew, and returns what that threw. */
        private static Throwable start() {
            try {
                Class<?> program = new Loader().loadClass("MAIN_CLASS");
                for (java.lang.reflect.Method main : program.getDeclaredMethods()) {
                    if (!main.getName().equals("main")) continue;
                    Object instance = null;
                    if (!java.lang.reflect.Modifier.isStatic(main.getModifiers())) {
                        java.lang.reflect.Constructor<?> make = program.getDeclaredConstructor();
                        make.setAccessible(true);
                        instance = make.newInstance();
                    }
                    main.setAccessible(true);
                    main.invoke(instance, main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
                }
                return null;
            } catch (Throwable thrown) {
                return thrown.getCause() == null ? thrown : thrown.getCause();
            }
        }
    }

    /** Whether a class is Java's or the driver's, and not the program's. */
    private static boolean isShared(String name) {
        for (String start : new String[] {"java.", "javax.", "jdk.", "sun."}) {
            if (name.startsWith(start)) return true;
        }
        return name.endsWith("Yut$") || name.contains("Yut$$");
    }

    private static final class Ended extends Error {
        private static final long serialVersionUID = 1;

        Ended() {
            super(null, null, false, false);
        }
    }

    private static final class Input extends java.io.ByteArrayInputStream {
        Input() {
            super(new byte[0]);
        }

        void refill(byte[] bytes) {
            buf = bytes;
            count = bytes.length;
            pos = 0;
        }
    }

    private static final class Loader extends ClassLoader {
        private static final java.util.Map<String, byte[]> files = new java.util.HashMap<>();

        Loader() {
            super(Y.class.getClassLoader());
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (isShared(name)) return super.loadClass(name, resolve);
            Class<?> loaded = findLoadedClass(name);
            if (loaded != null) return loaded;
            if (!files.containsKey(name)) {
                java.io.ByteArrayOutputStream bytes = new java.io.ByteArrayOutputStream();
                try (java.io.InputStream file = getParent().getResourceAsStream(name.replace('.', '/').concat(".class"))) {
                    byte[] chunk = new byte[8192];
                    for (int length; (length = file.read(chunk)) > 0; ) bytes.write(chunk, 0, length);
                } catch (java.io.IOException | NullPointerException missing) {
                    throw new ClassNotFoundException(name, missing);
                }
                files.put(name, bytes.toByteArray());
            }
            return defineClass(name, files.get(name), 0, files.get(name).length);
        }
    }
}
