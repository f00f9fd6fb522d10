package nmk.client.screen;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import nmk.protocol.board.Style;
import nmk.protocol.message.Printable;
import org.jline.utils.Signals;

/** Reads a line only when one is asked for, and echoes it, so that a script reads as if typed. */
public final class PipedScreen implements Screen {
  private final BufferedReader in;
  private final PrintWriter out;
  private final Style style;
  private final Semaphore wanted = new Semaphore(0);
  private Runnable whenNobodyReads = () -> {};
  private boolean reading;
  private boolean promptShown;

  public PipedScreen(InputStream in, OutputStream out, Style style) {
    this.in = new BufferedReader(new InputStreamReader(in, UTF_8));
    this.out = new PrintWriter(out, false, UTF_8);
    this.style = style;
  }

  @Override
  public void start(Typist typist) {
    Signals.register("INT", typist::interrupted);
    whenNobodyReads = typist::interrupted;
    Thread reader = new Thread(() -> read(typist), "input");
    reader.setDaemon(true);
    reader.start();
  }

  private void read(Typist typist) {
    try {
      wanted.acquireUninterruptibly();
      for (String line; (line = in.readLine()) != null; wanted.acquireUninterruptibly()) {
        deliver(line.replace("\uFEFF", ""), typist);
      }
    } catch (IOException e) {
      print("The input cannot be read: " + e.getMessage());
    }
    typist.inputEnded();
  }

  private synchronized void deliver(String line, Typist typist) {
    out.println(Printable.of(line));
    promptShown = false;
    typist.typed(line);
  }

  @Override
  public synchronized void heard() {
    reading = false;
  }

  @Override
  public boolean readsOnRequest() {
    return true;
  }

  @Override
  public Style style() {
    return style;
  }

  @Override
  public synchronized void print(String line) {
    if (promptShown) {
      out.println();
      promptShown = false;
    }
    out.println(line);
  }

  @Override
  public synchronized void ask(Optional<String> question) {
    if (question.isPresent() && !promptShown) {
      out.print(question.get());
      promptShown = true;
    }
    // This flushes too. Java ignores SIGPIPE, so "yes | nmk | head" would never end by itself.
    if (out.checkError()) {
      whenNobodyReads.run();
    } else if (question.isPresent() && !reading) {
      reading = true;
      wanted.release();
    }
  }

  @Override
  public synchronized void close() {
    out.flush();
  }
}
