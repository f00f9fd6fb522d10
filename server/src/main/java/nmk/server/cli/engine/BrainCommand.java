package nmk.server.cli.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStreamReader;
import java.util.concurrent.Callable;
import nmk.protocol.files.BadFileException;
import nmk.protocol.message.Settings;
import nmk.server.ai.gomocup.Brain;
import nmk.server.ai.gomocup.WarmUp;
import nmk.server.cli.options.LevelConverter;
import nmk.server.cli.process.Version;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The computer for a tournament manager or a gomoku board program. */
@Command(name = "brain", description = "Plays as a Gomocup engine on standard input and output.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
public final class BrainCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Option(
      names = "--level",
      paramLabel = "1..5",
      converter = LevelConverter.class,
      description = "Its strength, in tenths (default: 5).")
  private double level = Settings.MAX_LEVEL;

  @Mixin private final WeightsOption weights = new WeightsOption();

  @Override
  public Integer call() throws BadFileException, IOException {
    new Brain(level, weights.read(), Version.number(), WarmUp.USUAL)
        .serve(new InputStreamReader(System.in, UTF_8), spec.commandLine().getOut());
    return 0;
  }
}
