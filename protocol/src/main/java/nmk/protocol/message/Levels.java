package nmk.protocol.message;

/** The computer's levels, which go from 1 to 5 in tenths. */
public final class Levels {
  private static final int LOWEST = 1;

  private Levels() {}

  /** Reads a level as people type it: {@code 3} or {@code 2.5}, also with a decimal comma. */
  public static double parse(String text) {
    if (!text.matches("-?\\d{1,9}([.,]\\d{1,9})?")) {
      throw new IllegalArgumentException(
          "level needs a number, such as 3 or 2.5, not " + Printable.quote(text));
    }
    return checked(Double.parseDouble(text.replace(',', '.')));
  }

  static double checked(double level) {
    if (!(level >= LOWEST && level <= Settings.MAX_LEVEL) || level != toTenths(level)) {
      throw new IllegalArgumentException(
          "level must be from "
              + LOWEST
              + " to "
              + Settings.MAX_LEVEL
              + ", in tenths, not "
              + spell(level));
    }
    return level;
  }

  /** So much higher or lower, as far as there are levels. */
  public static double shifted(double level, double by) {
    return Math.clamp(toTenths(level + by), LOWEST, Settings.MAX_LEVEL);
  }

  /** A whole level has no decimal point. */
  public static String spell(double level) {
    return level == (long) level ? Long.toString((long) level) : Double.toString(level);
  }

  private static double toTenths(double level) {
    return Math.rint(10 * level) / 10;
  }
}
