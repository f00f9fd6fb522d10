package nmk.server.club;

import com.ibm.icu.text.SpoofChecker;
import java.util.Locale;
import java.util.regex.Pattern;
import nmk.protocol.message.Seats;
import nmk.server.journal.Register;
import nmk.server.room.rules.Names;

/** The forms in which two names are the same, though they are typed differently. */
final class NameForms {
  private static final SpoofChecker LOOKS = new SpoofChecker.Builder().build();

  /** The server gives these out by itself. */
  private static final Pattern STOCK =
      Pattern.compile("player\\d*|spectator|removedplayer|level[\\d.]+|.*\\(\\w*\\)");

  private NameForms() {}

  static Register.Name of(String name) {
    return new Register.Name(name, Names.key(name), look(name));
  }

  /**
   * Unicode's skeleton keeps letter case, and takes a capital I for an l. So the name is taken
   * through it in both cases, and every i then counts as an l too.
   */
  private static String look(String name) {
    return LOOKS
        .getSkeleton(Names.key(LOOKS.getSkeleton(name)))
        .toLowerCase(Locale.ROOT)
        .replace('i', 'l');
  }

  static boolean canBeRegistered(String name) {
    return Names.amend(name, "", _ -> false).equals(name)
        && !look(name).equals(look(Seats.COMPUTER))
        && !STOCK.matcher(Names.key(name)).matches();
  }
}
