package nmk.server.room.rules;

import java.text.Normalizer;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntSupplier;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import nmk.protocol.message.Request;
import nmk.protocol.message.Seats;
import org.jspecify.annotations.Nullable;

/** Amends a name so that it can be seen, and told from the others in its room. */
public final class Names {
  /** Spaces and format characters, and the letters, marks and symbols that are drawn as blanks. */
  private static final String BLANKS =
      "\\p{Z}\\p{C}\\x{115F}\\x{1160}\\x{3164}\\x{FFA0}\\x{2800}\\x{1D159}\\x{034F}\\x{17B4}\\x{17B5}\\x{180B}-\\x{180F}\\x{FE00}-\\x{FE0F}\\x{E0100}-\\x{E01EF}";

  private static final Pattern BLANK = Pattern.compile("[" + BLANKS + "]");
  private static final Pattern VISIBLE = Pattern.compile("[^\\p{M}" + BLANKS + "]");

  private Names() {}

  /** Names that read the same have the same key. */
  public static String key(String name) {
    String plain = Normalizer.normalize(name, Normalizer.Form.NFKC);
    return BLANK.matcher(plain).replaceAll("").toLowerCase(Locale.ROOT);
  }

  /** As {@link #amend(String, String, Predicate, IntSupplier)}, with the numbers from 2. */
  public static String amend(@Nullable String wanted, String usual, Predicate<String> isTaken) {
    return amend(wanted, usual, isTaken, new AtomicInteger(1)::incrementAndGet);
  }

  /**
   * The wanted name, or the nearest that will do.
   *
   * @param usual stands for a name that is missing or invisible
   * @param isTaken is asked about keys
   * @param numbers are tried in turn behind a name that is taken
   */
  public static String amend(
      @Nullable String wanted, String usual, Predicate<String> isTaken, IntSupplier numbers) {
    String base = wanted != null && VISIBLE.matcher(wanted).find() ? wanted : usual;
    String name = base;
    while (key(name).equals(Seats.COMPUTER) || isTaken.test(key(name))) {
      String suffix = " (" + numbers.getAsInt() + ")";
      int kept =
          Math.min(base.codePointCount(0, base.length()), Request.MAX_NAME - suffix.length());
      name = base.substring(0, base.offsetByCodePoints(0, kept)) + suffix;
    }
    return name;
  }
}
