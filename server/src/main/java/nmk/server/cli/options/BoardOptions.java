package nmk.server.cli.options;

import java.nio.file.Path;
import java.util.Optional;
import nmk.protocol.files.BadFileException;
import nmk.protocol.files.InitFile;
import nmk.protocol.message.Size;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which N, M and K. */
public final class BoardOptions {
  @Option(
      names = "--board",
      paramLabel = "N-M-K",
      description = "Rows, columns and how many in a row win, such as 15-15-5. Overrides init.")
  private @Nullable Size board;

  @Option(
      names = "--init",
      paramLabel = "FILE",
      description =
          "Reads N, M and K from this file (default: ./init, or else 3-3-3 or the board of --server).")
  private @Nullable Path init;

  public Size size() throws BadFileException {
    return chosenSize().orElse(Size.TIC_TAC_TOE);
  }

  /** The size that an option or {@code ./init} gives, if either does. */
  public Optional<Size> chosenSize() throws BadFileException {
    if (board != null) {
      return Optional.of(board);
    }
    return init == null ? InitFile.readDefault() : Optional.of(InitFile.read(init));
  }

  /** The size that {@code --board} gives. */
  public Optional<Size> typed() {
    return Optional.ofNullable(board);
  }

  public boolean isGiven() {
    return board != null || init != null;
  }

  /** An option that would choose another size than {@code chosen}, which is null in a card game. */
  public Optional<String> optionAgainst(@Nullable Size chosen) {
    if (board != null && !board.equals(chosen)) {
      return Optional.of("--board");
    }
    return init == null ? Optional.empty() : Optional.of("--init");
  }
}
