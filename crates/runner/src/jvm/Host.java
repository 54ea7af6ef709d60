import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import java.util.jar.JarFile;

/**
 * Runs one case after another, each with its classes loaded anew. See host.rs and resident.rs.
 *
 * <p>When a program does what could outlast its case, the JVM just ends, and the case is run again
 * in a process of its own.
 */
final class Host extends URLClassLoader {
    private static final int RETURNED = 0, LEFT_INPUT_UNREAD = 1, THREW = 2, SPOILT = 3;

    /** The classes through which a program could reach beyond its case. */
    private static final String[] LASTING = {
        "java.io.FileDescriptor", "java.lang.IO", "java.lang.ProcessBuilder", "java.lang.Runtime",
        "java.lang.SecurityManager", "java.lang.Thread", "java.lang.reflect.Field",
        "java.util.Locale", "java.util.TimeZone", "sun.misc.Unsafe",
    };

    /** A standard stream that survives the program's closing it. */
    private static final class Lent extends FileOutputStream {
        Lent(FileDescriptor stream) {
            super(stream);
        }

        @Override
        public void close() {}

        /** As the JVM makes its own: what is never flushed is lost. */
        PrintStream printer() throws IOException {
            return new PrintStream(new BufferedOutputStream(this, 128), true, "UTF-8");
        }
    }

    private Host(File classPath) throws IOException {
        super(new URL[] {classPath.toURI().toURL()}, getSystemClassLoader().getParent());
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        for (String lasting : LASTING) {
            if (name.equals(lasting)) Runtime.getRuntime().halt(1);
        }
        return super.loadClass(name, resolve);
    }

    public static void main(String[] unused) throws Exception {
        DataInputStream tasks = new DataInputStream(new BufferedInputStream(System.in));
        Lent out = new Lent(FileDescriptor.out), err = new Lent(FileDescriptor.err);
        Properties properties = System.getProperties();
        Map<File, Host> kept = new HashMap<>();
        int threads = Thread.activeCount();
        answer(RETURNED, out, err);
        while (true) {
            tasks.readInt();
            File classPath = new File(text(tasks));
            String mainClass = text(tasks);
            boolean stays = !text(tasks).isEmpty();
            byte[] input = text(tasks).getBytes("UTF-8");
            System.setProperties((Properties) properties.clone());

            System.setOut(out.printer());
            System.setErr(err.printer());
            Host loader = kept.containsKey(classPath) ? kept.get(classPath) : new Host(classPath);
            int status = loader.run(mainClass.isEmpty() ? mainClassOf(classPath) : mainClass, input);
            if (stays && status < THREW) {
                kept.put(classPath, loader);
            } else {
                kept.remove(classPath);
                loader.close();
            }
            if (Thread.activeCount() != threads) Runtime.getRuntime().halt(1);
            answer(status, out, err);
        }
    }

    private static void answer(int status, Lent out, Lent err) throws IOException {
        byte[] end = String.valueOf(status).concat("\0end\0").getBytes("UTF-8");
        out.write(end);
        err.write(end);
    }

    private int run(String mainClass, byte[] input) throws Exception {
        ByteArrayInputStream stdin = new ByteArrayInputStream(input);
        System.setIn(new BufferedInputStream(stdin));
        try {
            Method main = mainOf(loadClass(mainClass));
            if (main == null || !Modifier.isStatic(main.getModifiers())) Runtime.getRuntime().halt(1);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
            return stdin.available() == input.length ? LEFT_INPUT_UNREAD : RETURNED;
        } catch (InvocationTargetException | ExceptionInInitializerError wrapper) {
            if (wrapper.getCause() instanceof VirtualMachineError) return SPOILT;
            System.err.print("Exception in thread \"main\" ");
            wrapper.getCause().printStackTrace();
            return THREW;
        }
    }

    /** Null for any but the classic form, since only the JVM knows which others it starts. */
    private static Method mainOf(Class<?> program) {
        try {
            Method main = program.getMethod("main", String[].class);
            return main.getReturnType() == void.class ? main : null;
        } catch (NoSuchMethodException other) {
            return null;
        }
    }

    private static String mainClassOf(File jar) throws IOException {
        try (JarFile file = new JarFile(jar)) {
            return file.getManifest().getMainAttributes().getValue("Main-Class");
        }
    }

    private static String text(DataInputStream tasks) throws IOException {
        byte[] bytes = new byte[tasks.readInt()];
        tasks.readFully(bytes);
        return new String(bytes, "UTF-8");
    }
}
