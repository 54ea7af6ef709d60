// Runs your program on test inputs. Run this file as it is, and paste what it prints into the page.
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.nio.file.*;
import java.util.*;
import java.util.stream.*;
import java.util.zip.GZIPOutputStream;
import javax.tools.*;

/** Compiles the program in a temporary folder, has it run there, and prints what happened. */
final class YutCheck {
    public static void main(String[] unused) throws Exception {
        Locale.setDefault(Locale.ENGLISH);
        Path folder = Files.createTempDirectory("yut");
        try {
            print("{\"digest\":" + quoted(YutTask.DIGEST) + ",\"result\":" + result(folder) + "}");
        } finally {
            try (Stream<Path> paths = Files.walk(folder)) {
                paths.sorted(Comparator.reverseOrder()).forEach(path -> path.toFile().delete());
            }
        }
    }

    static String result(Path folder) throws Exception {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) return quoted("noCompiler");
        Path program = Files.createDirectory(folder.resolve("program"));
        Path source = Files.write(program.resolve(YutTask.FILE_NAME), String.join("", YutTask.SOURCE).getBytes(UTF_8));
        StringWriter said = new StringWriter();
        try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, UTF_8)) {
            List<String> options = Arrays.asList("-proc:none", "-cp", program.toString(), "-d", program.toString());
            if (compiler.getTask(said, files, null, options, null, files.getJavaFileObjects(source.toFile())).call()) {
                return runs(folder);
            }
        }
        return "{\"rejected\":" + quoted(said.toString().replace(program + File.separator, "")) + "}";
    }

    /** The runs share a second JVM, which is started again whenever the program ends it. */
    static String runs(Path folder) throws Exception {
        for (Class<?> part : Arrays.asList(YutCheck.class, YutRun.class, YutTask.class)) {
            String name = part.getName().replace('.', '/') + ".class";
            Files.createDirectories(folder.resolve(name).getParent());
            Files.copy(part.getClassLoader().getResourceAsStream(name), folder.resolve(name));
        }
        Path runs = Files.createFile(folder.resolve(YutRun.RUNS)), obstacle = folder.resolve(YutRun.OBSTACLE);
        long deadline = System.currentTimeMillis() + YutTask.TOTAL_MILLISECONDS;
        while (true) {
            int status = new ProcessBuilder(
                Paths.get(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xss64m", "-Xmx" + YutTask.MEMORY_MIB + "m", "-XX:MaxJavaStackTraceDepth=16",
                "-Dfile.encoding=UTF-8", "-DONLINE_JUDGE=1", "-cp", ".", YutRun.class.getName(),
                "" + Files.readAllLines(runs).size(), "" + deadline
            ).directory(folder.toFile()).inheritIO().start().waitFor();
            if (Files.exists(obstacle)) return YutRun.read(obstacle);
            if (YutRun.read(runs).endsWith(":")) YutRun.append(runs, "{\"exited\":" + status + "}}\n");
            else if (status != YutRun.DONE) return "{\"broke\":" + status + "}";
            else return "{\"ran\":[" + String.join(",", Files.readAllLines(runs)) + "]}";
        }
    }

    /** Packed, it is short enough to copy, and the page can tell if any of it is lost. */
    static void print(String json) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream packer = new GZIPOutputStream(packed)) {
            packer.write(json.getBytes(UTF_8));
        }
        System.out.printf("%nyut-begin%n%s%nyut-end%n", Base64.getMimeEncoder().encodeToString(packed.toByteArray()));
    }

    /** As a string of JSON. Half of a surrogate pair, which a cut may leave, becomes a question mark. */
    static String quoted(String text) {
        StringBuilder json = new StringBuilder("\"");
        for (char unit : text.toCharArray()) {
            json.append(unit < ' ' || unit == '"' || unit == '\\' ? String.format("\\u%04x", (int) unit) : unit);
        }
        return json + "\"";
    }
}

/** One run of the program, whose classes are loaded anew for it. */
final class YutRun extends URLClassLoader {
    static final String RUNS = "yut-runs", OBSTACLE = "yut-obstacle";
    static final int DONE = 77, STDOUT_KEPT = 300, STDERR_KEPT = 3000;
    /** Through these a program would go past the streams that its run is given. */
    static final List<String> LACKING = Arrays.asList("java.io.FileDescriptor", "java.lang.IO");
    static volatile YutRun current;

    final ByteArrayOutputStream stdout = new ByteArrayOutputStream(), stderr = new ByteArrayOutputStream();
    final ByteArrayInputStream stdin;
    final byte[] input;
    final long start = System.nanoTime();
    volatile int status = 1;

    /** The arguments are the number of the first run, and the time after which none is begun. */
    public static void main(String[] arguments) throws Exception {
        PrintStream console = System.out;
        // After System.exit, only YutCheck learns the status.
        Runtime.getRuntime().addShutdownHook(new Thread(() -> Optional.ofNullable(current).ifPresent(run -> run.record(""))));
        for (int index = Integer.parseInt(arguments[0]); index < YutTask.INPUTS.length; index++) {
            if (System.currentTimeMillis() > Long.parseLong(arguments[1])) break;
            YutRun run = current = new YutRun(YutTask.INPUTS[index], index > 0 && needsFiles());
            String ending = run.ending();
            current = null;
            run.record(ending + "}\n");
            run.close();
            // After a limit, more runs would teach little and take long.
            if (ending.contains("Limit") || run.stderr.toString().matches("(?s).*(StackOverflow|OutOfMemory)Error.*")) break;
            console.print('.');
            console.flush();
        }
        Runtime.getRuntime().halt(DONE);
    }

    /** The first run has none of the files that the program names, and shows whether it can do without. */
    static boolean needsFiles() {
        return YutTask.FILES.length > 0 && !read(Paths.get(RUNS)).split("\n", 2)[0].matches("(?s).*\"readStdin\":true.*\"exited\":0}}");
    }

    YutRun(String dice, boolean hasFiles) throws IOException {
        super(new URL[] {Paths.get("program").toUri().toURL()}, getSystemClassLoader().getParent());
        input = (dice + "\n").getBytes(UTF_8);
        stdin = new ByteArrayInputStream(input);
        for (String name : YutTask.FILES) {
            if (hasFiles || new File(name).exists()) Files.write(Paths.get(name), hasFiles ? input : new byte[0]);
        }
        System.setIn(new BufferedInputStream(stdin));
        // As the JVM makes its own: what is never flushed is lost.
        System.setOut(new PrintStream(new BufferedOutputStream(stdout), true));
        System.setErr(new PrintStream(stderr, true));
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (LACKING.contains(name)) giveUp("{\"lacks\":" + YutCheck.quoted(name) + "}");
        return super.loadClass(name, resolve);
    }

    /** Like a JVM, it waits for every thread that is no daemon. */
    String ending() throws InterruptedException {
        ThreadGroup group = new ThreadGroup("main");
        new Thread(group, this::callMain, "main").start();
        while (true) {
            Thread[] threads = new Thread[group.activeCount() + 8];
            Optional<Thread> busy = Arrays.stream(threads, 0, group.enumerate(threads)).filter(thread -> !thread.isDaemon()).findAny();
            if (stdout.size() > YutTask.OUTPUT_BYTES) return YutCheck.quoted("outputLimit");
            if (!busy.isPresent()) return "{\"exited\":" + status + "}";
            if (milliseconds() > YutTask.RUN_MILLISECONDS) return YutCheck.quoted("timeLimit");
            busy.get().join(10);
        }
    }

    void callMain() {
        try {
            Method main = loadClass(YutTask.CLASS).getMethod("main", String[].class);
            if (!Modifier.isStatic(main.getModifiers())) throw new NoSuchMethodException();
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
            status = 0;
        } catch (InvocationTargetException thrown) {
            Thread.currentThread().getThreadGroup().uncaughtException(Thread.currentThread(), thrown.getCause());
        } catch (ReflectiveOperationException absent) {
            giveUp(YutCheck.quoted("noMain"));
        }
    }

    long milliseconds() {
        return (System.nanoTime() - start) / 1000000;
    }

    void record(String ending) {
        Stream<String> files = Arrays.stream(YutTask.FILES).filter(name -> new File(name).exists())
            .map(name -> "[" + YutCheck.quoted(name) + "," + end(read(Paths.get(name)), STDOUT_KEPT) + "]");
        append(Paths.get(RUNS), "{\"time\":" + milliseconds()
            + ",\"stdout\":" + end(stdout.toString().trim(), STDOUT_KEPT)
            + ",\"stderr\":" + end(stderr.toString(), STDERR_KEPT)
            + ",\"readStdin\":" + (stdin.available() < input.length)
            + ",\"files\":[" + files.collect(Collectors.joining(",")) + "],\"ending\":" + ending);
    }

    static String end(String text, int length) {
        return YutCheck.quoted(text.substring(Math.max(0, text.length() - length)));
    }

    static void giveUp(String result) {
        append(Paths.get(OBSTACLE), result);
        Runtime.getRuntime().halt(DONE);
    }

    static String read(Path file) {
        try {
            return new String(Files.readAllBytes(file), UTF_8);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    static void append(Path file, String text) {
        try {
            Files.write(file, text.getBytes(UTF_8), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
