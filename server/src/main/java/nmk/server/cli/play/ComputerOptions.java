package nmk.server.cli.play;

import nmk.protocol.message.Settings;
import nmk.server.cli.options.LevelConverter;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How the computer plays. */
final class ComputerOptions {
  @Option(
      names = "--level",
      paramLabel = "1..5",
      converter = LevelConverter.class,
      description = "The computer's strength, such as 2 or 2.5 (default: 3).")
  private double level = Settings.DEFAULT.level();

  @Option(
      names = "--think",
      paramLabel = "MS",
      description = "Its time for a move (default: 1000).")
  private int think = Settings.DEFAULT.think();

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Makes its games, and the deals, repeat.")
  private @Nullable Long seed;

  Settings settings() {
    return new Settings(Settings.Against.COMPUTER, level, think, seed, false, null, 1, null);
  }
}
