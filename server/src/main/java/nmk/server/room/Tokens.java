package nmk.server.room;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Random;
import java.util.stream.IntStream;
import nmk.protocol.message.Seats;
import nmk.server.journal.Sitting;

/** A seat's token has 128 random bits. The server keeps only its hash. */
final class Tokens {
  private Tokens() {}

  static String make(Random random) {
    byte[] bits = new byte[16];
    random.nextBytes(bits);
    return HexFormat.of().formatHex(bits);
  }

  static String hash(String token) {
    try {
      byte[] digest = MessageDigest.getInstance("SHA-256").digest(token.getBytes(UTF_8));
      return Base64.getEncoder().withoutPadding().encodeToString(digest);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }

  /** The seat that the token opens, or none. */
  static int seatFor(String token, Sitting sitting) {
    String hash = hash(token);
    return IntStream.rangeClosed(1, sitting.occupants().size())
        .filter(seat -> hash.equals(sitting.occupant(seat).tokenHash()))
        .findFirst()
        .orElse(Seats.NONE);
  }
}
