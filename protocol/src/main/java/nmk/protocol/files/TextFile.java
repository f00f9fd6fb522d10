package nmk.protocol.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** A small UTF-8 file, read whole, with the name by which messages call it. */
public record TextFile(String name, String text) {
  public static final int MAX_BYTES = 1 << 20;

  private static final String BYTE_ORDER_MARK = "\uFEFF";
  private static final Pattern BLANKS = Pattern.compile("\\h+");

  // A spreadsheet's error in a first cell would otherwise drop that row without a word.
  private static final Pattern COMMENT =
      Pattern.compile("#(?!N/A|NAME\\?|(?:DIV/0|NULL|NUM|REF|VALUE)!)");

  private static final Pattern COMMENT_WORD = Pattern.compile("(?<!\\H)#");

  /** What one line says. Lines are numbered from 1. */
  public record Line(int number, String text) {}

  public static TextFile read(Path path) throws BadFileException {
    return read(path, MAX_BYTES);
  }

  static TextFile read(Path path, int maxBytes) throws BadFileException {
    String name = path.toString();
    if (Files.isDirectory(path)) {
      throw new BadFileException(name, "this is a directory, not a file");
    }
    try (InputStream in = Files.newInputStream(path)) {
      return read(name, in, maxBytes);
    } catch (IOException e) {
      throw BadFileException.unreadable(name, e);
    }
  }

  /** Reads to the end of a stream, and leaves it open. */
  public static TextFile read(String name, InputStream in) throws BadFileException {
    return read(name, in, MAX_BYTES);
  }

  private static TextFile read(String name, InputStream in, int maxBytes) throws BadFileException {
    try {
      byte[] bytes = in.readNBytes(maxBytes + 1);
      if (bytes.length > maxBytes) {
        throw new BadFileException(
            name, "the file is larger than the limit of " + (maxBytes >> 20) + " MiB");
      }
      String text = UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
      return new TextFile(name, text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text);
    } catch (IOException e) {
      throw BadFileException.unreadable(name, e);
    }
  }

  /** The lines that say something, without {@code #} comments and with single spaces for blanks. */
  public List<Line> lines() {
    return lines(COMMENT);
  }

  /** As {@link #lines}, where a {@code #} inside a word is a part of it. */
  public List<Line> linesOfWords() {
    return lines(COMMENT_WORD);
  }

  private List<Line> lines(Pattern comment) {
    List<Line> lines = new ArrayList<>();
    int number = 0;
    for (String line : text.lines().toList()) {
      number++;
      String said = tidy(comment.split(line, 2)[0]);
      if (!said.isEmpty()) {
        lines.add(new Line(number, said));
      }
    }
    return lines;
  }

  /** A fault of the file as a whole. */
  public BadFileException error(String cause) {
    return new BadFileException(name, cause);
  }

  /** A fault of one line. */
  public BadFileException error(int line, String cause) {
    return new BadFileException(name + " line " + line, cause);
  }

  /** One space for each run of spaces, tabs and no-break spaces, and none at the ends. */
  static String tidy(String text) {
    return BLANKS.matcher(text).replaceAll(" ").strip();
  }
}
