package nmk.server.cli.engine;

import java.nio.file.Path;
import nmk.protocol.files.BadFileException;
import nmk.server.ai.nmk.eval.Weights;
import nmk.server.ai.nmk.eval.WeightsFile;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The weights that the engine plays with. */
final class WeightsOption {
  @Option(
      names = "--weights",
      paramLabel = "FILE",
      description = "Weights that train wrote, in place of the built-in ones.")
  private @Nullable Path file;

  Weights read() throws BadFileException {
    return readOrShipped(file);
  }

  static Weights readOrShipped(@Nullable Path file) throws BadFileException {
    return file == null ? WeightsFile.shipped() : WeightsFile.read(file);
  }
}
