package nmk.server.cli.replay;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.LinkedBlockingQueue;
import nmk.client.Failure;
import nmk.client.SavedNotation;
import nmk.client.screen.PipedScreen;
import nmk.client.screen.Screen;
import nmk.protocol.board.Notation;
import nmk.protocol.message.Request;
import nmk.protocol.message.Settings;
import nmk.protocol.text.Replay;
import nmk.server.cli.options.OptionChecks;
import nmk.server.game.ForbiddenMoveException;
import nmk.server.saved.CheckedGame;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Shows a saved game. */
@Command(name = "replay", description = "Steps through a saved game.")
public final class ReplayCommand implements Callable<Integer> {
  /** A review looks at a doubtful move several times, and longer, within the time for it. */
  private static final int NODES_A_MILLI = 30;

  @Parameters(
      paramLabel = "FILE",
      description = "JSON, .psq, SGF, RIF or moves. FILE#N picks one of many games.")
  private Path file = Path.of("");

  @Option(names = "--plain", description = "No labels, marks or colour.")
  private boolean plain;

  @Mixin private final GameFileOptions fileOptions = new GameFileOptions();

  @Option(
      names = "--mark",
      description = "Marks the move that lost the game, and names a better one.")
  private boolean mark;

  @Option(
      names = "--think",
      paramLabel = "MS",
      description = "With --mark, the time for each position (default: 1000).")
  private int think = Settings.DEFAULT.think();

  @Override
  public Integer call() throws Exception {
    CheckedGame game = fileOptions.read(file);
    Notation notation = SavedNotation.current(plain);
    // Before the screen opens, so that Ctrl-C still ends the program.
    Optional<Replay.Remark> remark =
        mark ? Optional.of(postMortem(game, notation)) : Optional.empty();
    try (Screen screen = Screen.open(plain, /* shared= */ false, notation)) {
      Replay replay = new Replay(game.start(), game.record(), screen::style, screen::print);
      remark.ifPresent(replay::add);
      if (screen instanceof PipedScreen) {
        replay.showAll();
      } else {
        step(replay, screen);
      }
    }
    return 0;
  }

  private Replay.Remark postMortem(CheckedGame game, Notation notation)
      throws Failure, ForbiddenMoveException {
    int millis = OptionChecks.within("--think", think, 1, Integer.MAX_VALUE);
    System.err.println("Looking for the move that lost the game...");
    OptionChecks.checked("", () -> Request.Review.of(game.record()));
    return PostMortem.of(game.record(), (long) millis * NODES_A_MILLI, notation);
  }

  static void step(Replay replay, Screen screen) throws InterruptedException {
    Keys keys = new Keys();
    screen.start(keys);
    replay.begin();
    String line;
    do {
      screen.show(Optional.of(replay.scene()), 0);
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
