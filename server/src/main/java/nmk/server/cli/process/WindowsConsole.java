package nmk.server.cli.process;

import java.io.IOException;
import java.io.Writer;
import java.util.Arrays;
import org.jline.nativ.Kernel32;

/** The console behind a standard stream of Windows, which takes characters in any code page. */
final class WindowsConsole extends Writer {
  // Kernel32 has these too, but to read them there would load its native library.
  static final int STANDARD_OUTPUT = -11;
  static final int STANDARD_ERROR = -12;

  private final int stream;

  WindowsConsole(int stream) {
    this.stream = stream;
  }

  /** False for a pipe or a file. Java can tell only whether input and output both are consoles. */
  boolean isAttached() {
    try {
      return Kernel32.GetConsoleMode(Kernel32.GetStdHandle(stream), new int[1]) != 0;
    } catch (LinkageError noNativeLibrary) {
      return false;
    }
  }

  @Override
  public void write(char[] text, int from, int length) throws IOException {
    char[] part = Arrays.copyOfRange(text, from, from + length);
    if (Kernel32.WriteConsoleW(Kernel32.GetStdHandle(stream), part, length, new int[1], 0) == 0) {
      throw new IOException("The console cannot be written to.");
    }
  }

  @Override
  public void flush() {}

  @Override
  public void close() {}
}
