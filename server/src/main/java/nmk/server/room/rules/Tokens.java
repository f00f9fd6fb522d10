package nmk.server.room.rules;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Objects;
import java.util.Random;
import java.util.function.Predicate;
import nmk.protocol.message.Seats;
import nmk.server.journal.Sitting;
import org.jspecify.annotations.Nullable;

/** A seat's token has 128 random bits. The server keeps only its hash. */
public final class Tokens {
  private Tokens() {}

  public static String make(Random random) {
    byte[] bits = new byte[16];
    random.nextBytes(bits);
    return HexFormat.of().formatHex(bits);
  }

  public static String hash(String token) {
    try {
      byte[] digest = MessageDigest.getInstance("SHA-256").digest(token.getBytes(UTF_8));
      return Base64.getEncoder().withoutPadding().encodeToString(digest);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }

  /**
   * The seat that the token with this hash opens, or none. In a tournament a registered player may
   * have got a new token during the game, so there the login opens the seat too.
   */
  public static int seatFor(String hash, @Nullable Long player, Sitting sitting) {
    boolean byLogin = player != null && sitting.tournament() != null && sitting.end() == null;
    return find(
        sitting,
        occupant ->
            hash.equals(occupant.tokenHash())
                || (byLogin && Objects.equals(player, occupant.player())));
  }

  /** The seat that it opens or once opened, or none. */
  public static int seatEverFor(String hash, Sitting sitting) {
    return find(
        sitting,
        occupant -> hash.equals(occupant.tokenHash()) || hash.equals(occupant.formerTokenHash()));
  }

  private static int find(Sitting sitting, Predicate<Sitting.Occupant> holder) {
    return sitting
        .seats()
        .filter(seat -> holder.test(sitting.occupant(seat)))
        .findFirst()
        .orElse(Seats.NONE);
  }
}
