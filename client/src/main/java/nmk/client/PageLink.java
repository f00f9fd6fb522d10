package nmk.client;

import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nmk.protocol.message.RoomCodes;
import org.jspecify.annotations.Nullable;

/**
 * A link to a server's page, such as {@code http://host:7334/#K7QM2X}.
 *
 * @param page the web port, not the game's
 */
public record PageLink(Address page, @Nullable String room) {
  /** What a sentence may put round a link. */
  private static final Pattern PUNCTUATION = Pattern.compile("^[(<]|[.,;:!?)>]{1,8}$");

  /** As in the page, whatever follows the room's code is left out, such as a game's number. */
  private static final Pattern FORM =
      Pattern.compile(
          "(?i)http(?<secure>s)?://(?<host>\\[\\p{XDigit}*+:[\\p{XDigit}:.]++(?:%[\\w.-]++)?]|[\\p{L}\\w.-]++)"
              + "(?::(?<port>\\d{1,5}))?(?:[/?][^#\\s]*+)?(?:#(?<room>[a-z\\d]{1,32})?\\S*+)?");

  /** Empty if the text is no such link. */
  public static Optional<PageLink> parse(String text) {
    Matcher link = FORM.matcher(PUNCTUATION.matcher(text.strip()).replaceAll(""));
    if (!link.matches()) {
      return Optional.empty();
    }
    boolean secure = link.group("secure") != null;
    String port = requireNonNullElse(link.group("port"), secure ? "443" : "80");
    String room = link.group("room");
    try {
      Address page = Address.parse(link.group("host") + ":" + port);
      return Optional.of(
          new PageLink(
              secure ? page.overTls() : page, room == null ? null : RoomCodes.normal(room)));
    } catch (IllegalArgumentException noSuchPort) {
      return Optional.empty();
    }
  }

  /** Asks the page for the game port. {@code ca} is the file of the authorities to trust. */
  public Address server(@Nullable String ca) throws Failure {
    return new PageInquiry(page, ca).gamePort(Link.FIRST_ANSWER);
  }
}
