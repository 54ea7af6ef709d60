/**
 * Runs a program once for each line of input. driver.rs and orders.rs say what a line holds.
 *
 * <p>It follows the program in one file, so it imports nothing and spells each name out.
 */
final class Yut {
    /** An instance is the state of one gate. It is public, since each run has its own class loader. */
    public static final class Y {
        private static final int BY_VALUE = 1, ONLY_ROUND = 2, AT_STEP = 1, AT_ROUND = 2, AT_TEST = 3;
        private static final java.util.Map<String, String> events = new java.util.LinkedHashMap<>();
        private static final java.util.List<Integer> keys = new java.util.ArrayList<>();
        /** `IO.readln` keeps the first stream that it sees, so there is only one. */
        private static final Input input = new Input();
        private static java.util.List<Integer> earlier;
        private static Boolean ending;
        private static int[] gates, steps, held;
        private static int choosing, only, stop, stopPlace, count, fuel, switched = -1, value;
        private static int step, entries, tests, last;
        private static boolean watches, isFrozen, hasForked, isServing;

        private int ownStep, round, taken;
        private boolean isSteered, isStop, hasEnded;

        private static void obey(String orders) {
            String[] words = orders.split(" ");
            int[] numbers = new int[words.length];
            for (int i = 0; i < words.length; i++) numbers[i] = Integer.parseInt(words[i]);
            choosing = numbers[0];
            only = numbers[1];
            stop = numbers[2];
            stopPlace = numbers[3];
            count = numbers[4];
            fuel = numbers[5];
            watches = numbers[6] == 1;
            switched = numbers[7];
            value = numbers[8];
            gates = java.util.Arrays.copyOfRange(numbers, 11, 11 + numbers[9]);
            steps = java.util.Arrays.copyOfRange(numbers, 11 + numbers[9], numbers.length);
            step = entries = tests = last = 0;
            isFrozen = hasForked = false;
            ending = null;
            held = new int[33];
            earlier = new java.util.ArrayList<>();
            events.clear();
            keys.clear();
        }

        public static void burn() {
            if (isServing && --fuel < 0) throw new Ended();
        }

        public static void exit(int status) {
            throw status == 0 ? new Ended() : new Error("exit status " + status);
        }

        private static void note(int place, String sign, String shown) {
            if (isFrozen) return;
            events.remove(place + sign);
            events.put(place + sign, place + "=" + shown);
        }

        /** Only the last step is told, unless several alternatives are taken. */
        private static void forget() {
            if (!isFrozen && !hasForked) events.clear();
        }

        public static Y enter(int place) {
            Y gate = new Y();
            if (!isServing) return gate;
            gate.ownStep = step;
            gate.isStop = stop == AT_ROUND && stopPlace == place;
            for (int steered : gates) gate.isSteered |= steered == place;
            if (gate.isSteered) {
                if (step < steps.length) gate.taken = steps[step];
                else if (stop < AT_ROUND) isFrozen = !hasForked;
                hasForked |= Integer.bitCount(gate.taken) > 1;
                entries++;
                step++;
            }
            return gate;
        }

        public static boolean takes(Y gate, int round) {
            if (!gate.isSteered) return true;
            if (round > 30 || (gate.taken >> round & 1) == 0) return false;
            step = gate.ownStep + 1;
            forget();
            return true;
        }

        public static boolean skips(Y gate) {
            int round = gate.round++;
            if (gate.isSteered && choosing == ONLY_ROUND) {
                gate.hasEnded = round > only;
                return round != only;
            }
            burn();
            if (gate.isStop) {
                gate.hasEnded = round >= count;
                if (gate.hasEnded) isFrozen = !hasForked;
                forget();
            }
            return gate.hasEnded || !takes(gate, round);
        }

        public static int jump(Y gate) {
            return gate.round = gate.isSteered && choosing == ONLY_ROUND ? only : 0;
        }

        public static boolean ends(Y gate) {
            return gate.hasEnded;
        }

        public static boolean test(int place, boolean holds) {
            burn();
            int kind = place == stopPlace ? stop : 0;
            if (kind % 2 == 1 && ending == null) ending = !holds;
            if (kind == AT_STEP ? step >= count : kind == AT_TEST && tests++ == count) {
                isFrozen = !hasForked;
                return ending;
            }
            if (kind == AT_TEST) forget();
            if (watches) note(place, holds ? "+" : "-", holds ? "+" : "-");
            return holds;
        }

        public static void see(int place, Object seen) {
            if (!watches) return;
            if (seen instanceof Number || seen instanceof Boolean) note(place, "", seen.toString());
            if (seen instanceof int[] && ((int[]) seen).length < 7) note(place, "", java.util.Arrays.toString((int[]) seen));
        }

        public static boolean on(int place) {
            return switched == place;
        }

        public static int number(int place, int own) {
            return switched == place ? value : own;
        }

        public static boolean tracks(Y gate) {
            return gate.isSteered && choosing == BY_VALUE;
        }

        public static void key(Object item) {
            keys.add(java.util.Arrays.deepHashCode(new Object[] {item}));
        }

        /** Whichever value is new belongs to the item that was last taken. */
        public static void track(Y gate) {
            for (Integer key : keys) {
                if (java.util.Collections.frequency(keys, key) > java.util.Collections.frequency(earlier, key)) held[last] = key;
            }
            if (gate.ownStep == 0) java.util.Arrays.fill(held, keys.get(0));
            last = Integer.numberOfTrailingZeros(gate.taken);
            gate.taken = gate.taken != 0 && keys.contains(held[last]) ? 1 << keys.indexOf(held[last]) : 0;
            earlier = new java.util.ArrayList<>(keys);
            keys.clear();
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

        static String run(String[] request) throws java.io.IOException {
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
            System.setOut(new java.io.PrintStream(printed));
            Throwable thrown = start();
            int status = fuel < 0 ? 2 : thrown == null || thrown instanceof Ended ? 0 : 1, line = 0;
            for (StackTraceElement frame : status == 1 ? thrown.getStackTrace() : new StackTraceElement[0]) {
                if (line == 0 && !frame.getClassName().matches("(java|jdk|sun)\\..*|.*Yut\\$.*")) line = frame.getLineNumber();
            }
            String output = printed.toString();
            StringBuilder record = new StringBuilder("@yut\t").append(status).append('\t').append(entries);
            record.append('\t').append(flat(output.substring(Math.max(0, output.length() - 200))));
            record.append('\t').append(line).append('\t').append(status == 1 ? flat(thrown.toString()) : "");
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
            if (name.startsWith("java") || name.startsWith("jdk.") || name.startsWith("sun.") || name.contains("Yut$")) {
                return super.loadClass(name, resolve);
            }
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
