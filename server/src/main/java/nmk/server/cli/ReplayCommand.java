package nmk.server.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.LinkedBlockingQueue;
import nmk.client.PipedScreen;
import nmk.client.Screen;
import nmk.protocol.files.BadFileException;
import nmk.protocol.text.Replay;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Shows a saved game. */
@Command(name = "replay", description = "Steps through a saved game.")
final class ReplayCommand implements Callable<Integer> {
  @Parameters(paramLabel = "FILE", description = "A game as JSON or as Piskvork's .psq.")
  private Path file = Path.of("");

  @Option(names = "--plain", description = "No labels, marks or colour.")
  private boolean plain;

  @Override
  public Integer call() throws BadFileException, IOException, InterruptedException {
    CheckedGame game = CheckedGame.read(file);
    try (Screen screen = Screen.open(plain)) {
      Replay replay = new Replay(game.start(), game.record(), screen::style, screen::print);
      if (screen instanceof PipedScreen) {
        replay.showAll();
      } else {
        step(replay, screen);
      }
    }
    return 0;
  }

  static void step(Replay replay, Screen screen) throws InterruptedException {
    Keys keys = new Keys();
    screen.start(keys);
    replay.begin();
    String line;
    do {
      screen.ask(Optional.of(replay.prompt()));
      line = keys.lines.take();
      screen.heard();
    } while (replay.typed(line));
  }

  /** Brings what is typed from the screen's threads to the command's. */
  private static final class Keys implements Screen.Typist {
    final BlockingQueue<String> lines = new LinkedBlockingQueue<>();

    @Override
    public void typed(String line) {
      lines.add(line);
    }

    @Override
    public void inputEnded() {
      typed("quit");
    }

    @Override
    public void interrupted() {
      typed("quit");
    }
  }
}
