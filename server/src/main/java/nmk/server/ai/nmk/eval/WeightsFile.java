package nmk.server.ai.nmk.eval;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.CRC32;
import nmk.protocol.files.BadFileException;
import nmk.protocol.files.WholeFile;

/**
 * {@link Weights} in a file: the letters {@code NMKW}, the version and the CRC-32 of the rest in 32
 * bits each, and then the weights in 16 bits each. All numbers are big-endian.
 */
public final class WeightsFile {
  /** Raise it whenever the networks read the numbers differently. */
  private static final int VERSION = 3;

  private static final byte[] SIGNATURE = "NMKW".getBytes(US_ASCII);
  private static final int HEADER_BYTES = SIGNATURE.length + 2 * Integer.BYTES;
  private static final int BYTES = HEADER_BYTES + Short.BYTES * Weights.LENGTH;

  private static final class Shipped {
    static final Weights WEIGHTS = load();

    private static Weights load() {
      try (InputStream in = WeightsFile.class.getResourceAsStream("weights.bin")) {
        return Weights.of(read("weights.bin", requireNonNull(in)));
      } catch (IOException | BadFileException e) {
        throw new IllegalStateException(e);
      }
    }
  }

  private WeightsFile() {}

  /** The weights in the jar, which are read on first use. */
  public static Weights shipped() {
    return Shipped.WEIGHTS;
  }

  public static Weights read(Path path) throws BadFileException {
    return Weights.of(readNumbers(path));
  }

  public static short[] readNumbers(Path path) throws BadFileException {
    try (InputStream in = Files.newInputStream(path)) {
      return read(path.toString(), in);
    } catch (IOException e) {
      throw BadFileException.unreadable(path.toString(), e);
    }
  }

  static short[] read(String name, InputStream in) throws IOException, BadFileException {
    byte[] bytes = in.readNBytes(BYTES + 1);
    if (!hasHeader(bytes)) {
      throw new BadFileException(name, "this is not a file of weights that train wrote");
    }
    ByteBuffer file = ByteBuffer.wrap(bytes).position(SIGNATURE.length);
    int version = file.getInt();
    if (version != VERSION) {
      throw new BadFileException(
          name,
          "these weights have version " + version + ", and this nmk reads version " + VERSION);
    }
    if (file.getInt() != checksum(bytes) || bytes.length != BYTES) {
      throw new BadFileException(name, "these weights are damaged or incomplete");
    }
    short[] numbers = new short[Weights.LENGTH];
    file.asShortBuffer().get(numbers);
    return numbers;
  }

  /** Replaces the file whole, since a match may read it while training goes on. */
  public static void write(Path path, short[] numbers) throws IOException {
    ByteBuffer file = ByteBuffer.allocate(BYTES);
    file.position(HEADER_BYTES).asShortBuffer().put(numbers);
    file.position(0).put(SIGNATURE).putInt(VERSION).putInt(checksum(file.array()));
    WholeFile.replace(path, file.array());
  }

  private static boolean hasHeader(byte[] bytes) {
    return bytes.length >= HEADER_BYTES
        && Arrays.equals(Arrays.copyOf(bytes, SIGNATURE.length), SIGNATURE);
  }

  private static int checksum(byte[] file) {
    CRC32 sum = new CRC32();
    sum.update(file, HEADER_BYTES, file.length - HEADER_BYTES);
    return (int) sum.getValue();
  }
}
