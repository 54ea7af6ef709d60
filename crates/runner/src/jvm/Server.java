import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.PrintStream;
import javax.tools.ToolProvider;

/** Runs javac with the arguments of each task, and answers with its status. See resident.rs. */
final class Server {
    public static void main(String[] unused) throws IOException {
        DataInputStream tasks = new DataInputStream(new BufferedInputStream(System.in));
        while (true) {
            String[] arguments = new String[tasks.readInt()];
            for (int i = 0; i < arguments.length; i++) {
                byte[] bytes = new byte[tasks.readInt()];
                tasks.readFully(bytes);
                arguments[i] = new String(bytes, "UTF-8");
            }
            int status =
                    ToolProvider.getSystemJavaCompiler().run(null, System.out, System.out, arguments);
            for (PrintStream stream : new PrintStream[] {System.out, System.err}) {
                stream.print(status);
                stream.print("\0end\0");
                stream.flush();
            }
        }
    }
}
