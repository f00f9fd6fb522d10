package nmk.server.cli.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.stream.IntStream;
import org.jline.utils.WriterOutputStream;

/** Standard output and standard error take UTF-8, on every system and in every locale. */
final class StandardStreams {
  private StandardStreams() {}

  static void install() {
    System.setOut(open(FileDescriptor.out, WindowsConsole.STANDARD_OUTPUT));
    System.setErr(open(FileDescriptor.err, WindowsConsole.STANDARD_ERROR));
  }

  private static PrintStream open(FileDescriptor file, int stream) {
    OutputStream bytes = new FileOutputStream(file);
    boolean windows = System.getProperty("os.name").startsWith("Windows");
    return new PrintStream(
        windows ? new OnWindows(bytes, new WindowsConsole(stream)) : bytes, true, UTF_8);
  }

  /** A console would read the bytes in its own code page, so it is given characters. */
  private static final class OnWindows extends OutputStream {
    private final OutputStream bytes;
    private final WindowsConsole console;
    private final OutputStream characters;

    OnWindows(OutputStream bytes, WindowsConsole console) {
      this.bytes = bytes;
      this.console = console;
      characters = new WriterOutputStream(console, UTF_8);
    }

    @Override
    public void write(int b) throws IOException {
      write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] text, int from, int length) throws IOException {
      // Every code page has ASCII, so most runs are spared the time that a native library takes to
      // load.
      boolean ascii = IntStream.range(from, from + length).allMatch(i -> text[i] >= 0);
      OutputStream out = ascii || !console.isAttached() ? bytes : characters;
      out.write(text, from, length);
      out.flush();
    }
  }
}
