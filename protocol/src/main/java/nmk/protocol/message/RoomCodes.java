package nmk.protocol.message;

import java.util.List;
import java.util.Locale;
import java.util.Random;

/** Room codes such as K7QM2X, without the characters that look or sound like another. */
public final class RoomCodes {
  private static final String LETTERS = "ACFHJKLMQRUWXY";
  private static final String DIGITS = "2345679";

  /** Digits in fixed places keep a code from spelling a word or a host's name. */
  private static final List<String> PLACES =
      List.of(LETTERS, DIGITS, LETTERS, LETTERS, DIGITS, LETTERS);

  private static final String TOURNAMENT = "T";
  private static final String ANY = LETTERS + DIGITS;
  private static final long SHORT_CODES = 14L * 7 * 14 * 14 * 7 * 14;

  /** Shares no factor with the number of short codes, so multiplying by it only shuffles them. */
  private static final long SHUFFLE = 1_163_381;

  /** With it there are 8 * 10^12 secret codes, all longer than any public one. */
  private static final int SECRET_TAIL = 5;

  private RoomCodes() {}

  /** A public room's code. Different serial numbers give different codes. */
  public static String of(long serial) {
    StringBuilder code = new StringBuilder();
    long rest = serial % SHORT_CODES * SHUFFLE % SHORT_CODES;
    for (String place : PLACES) {
      code.append(place.charAt((int) (rest % place.length())));
      rest /= place.length();
    }
    for (long round = serial / SHORT_CODES; round > 0; round /= ANY.length()) {
      code.append(ANY.charAt((int) (round % ANY.length())));
    }
    return code.toString();
  }

  public static String secret(Random random) {
    StringBuilder code = new StringBuilder(of(random.nextLong(SHORT_CODES)));
    for (int i = 0; i < SECRET_TAIL; i++) {
      code.append(ANY.charAt(random.nextInt(ANY.length())));
    }
    return code.toString();
  }

  /** No room's code begins with its first letter. */
  public static String ofATournament(Random random) {
    return TOURNAMENT + of(random.nextLong(SHORT_CODES));
  }

  public static boolean isTournament(String code) {
    return code.length() == 1 + PLACES.size() && normal(code).startsWith(TOURNAMENT);
  }

  public static boolean isSecret(String code) {
    return code.length() == PLACES.size() + SECRET_TAIL;
  }

  /** Whether a word is more likely a room's code, perhaps misheard, than a host's name. */
  public static boolean looksLikeOne(String word) {
    return word.matches("[A-Z2-9]{6}|(?i)t?[a-z]\\d[a-z]{2}\\d[a-z][a-z\\d]{0,5}");
  }

  /** A code as it was typed, in any letter case. */
  public static String normal(String typed) {
    return typed.toUpperCase(Locale.ROOT);
  }
}
