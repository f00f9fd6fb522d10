package nmk.protocol.files;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.XmlStreamReader;

/** A text file, read whole, with the name by which messages call it. */
public record TextFile(String name, String text) {
  public static final int MAX_BYTES = 1 << 20;

  /** Stands for each byte that is no text in the file's encoding. */
  static final String UNREADABLE = "\uFFFD";

  private static final int START_BYTES = 4096;
  private static final Pattern BLANKS = Pattern.compile("\\h+");

  // A spreadsheet's error in a first cell would otherwise drop that row without a word.
  private static final Pattern COMMENT =
      Pattern.compile("(?:^\")?#(?!N/A|NAME\\?|(?:DIV/0|NULL|NUM|REF|VALUE)!)");

  private static final Pattern COMMENT_WORD = Pattern.compile("(?:^\"|(?<!\\H))#");

  /** What one line says. Lines are numbered from 1. */
  public record Line(int number, String text) {}

  public static TextFile read(Path path) throws BadFileException {
    return read(path, _ -> MAX_BYTES);
  }

  /** {@code maxBytes} is shown the start of the file, since the limit may depend on its kind. */
  static TextFile read(Path path, ToIntFunction<TextFile> maxBytes) throws BadFileException {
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
    return read(name, in, _ -> MAX_BYTES);
  }

  static TextFile read(String name, InputStream in, ToIntFunction<TextFile> maxBytes)
      throws BadFileException {
    try {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      bytes.write(in.readNBytes(START_BYTES));
      int most = maxBytes.applyAsInt(decode(name, bytes));
      // A terminal would wait for a second end of input.
      if (bytes.size() == START_BYTES) {
        IOUtils.copyLarge(in, bytes, 0, most + 1L - START_BYTES);
      }
      if (bytes.size() > most) {
        throw new BadFileException(
            name, "the file is larger than the limit of " + (most >> 20) + " MiB");
      }
      return decode(name, bytes);
    } catch (IOException e) {
      throw BadFileException.unreadable(name, e);
    }
  }

  /** Despite its name, the reader suits any text: UTF-8, unless a mark or a declaration says. */
  private static TextFile decode(String name, ByteArrayOutputStream bytes) throws IOException {
    try (Reader text = XmlStreamReader.builder().setByteArray(bytes.toByteArray()).get()) {
      return new TextFile(name, IOUtils.toString(text));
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
    return new BadFileException(name, withCure(cause));
  }

  /** A fault of one line. */
  public BadFileException error(int line, String cause) {
    return new BadFileException(name + " line " + line, withCure(cause));
  }

  /** A fault at an index of the text. */
  BadFileException errorAt(int offset, String cause) {
    return error(lineAt(offset), cause);
  }

  int lineAt(int offset) {
    return (int) (text.substring(0, offset) + ".").lines().count();
  }

  /** A NUL comes from UTF-16 without its mark, or from a file that is no text at all. */
  private String withCure(String cause) {
    boolean garbled =
        cause.contains(UNREADABLE) && (text.contains(UNREADABLE) || text.contains("\0"));
    return garbled ? cause + "; save the file as plain text in UTF-8" : cause;
  }

  /** One space for each run of spaces, tabs and no-break spaces, and none at the ends. */
  static String tidy(String text) {
    return BLANKS.matcher(text).replaceAll(" ").strip();
  }
}
