package nmk.client;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import nmk.protocol.board.Notation;
import nmk.protocol.board.Style;
import org.junit.jupiter.api.Test;

class InvitationTest {
  private static List<String> lines(String server, int height) {
    Style terminal = new Style(Style.Medium.FULL_SCREEN, Notation.LETTERS, false, 80, height);
    Venue venue = Venue.remote(Address.parse(server)).withPageAt(8080);
    return new Invitation(venue, "K7QM2X", terminal).lines("15-15-5, clock 5+3");
  }

  @Test
  void itNamesTheGameAndThePageAndQuotesAsEveryShellDoes() {
    assertThat(lines("[fd00::2]:7400", 10))
        .containsExactly(
            "Room K7QM2X is open for 15-15-5, clock 5+3. The other player types:",
            "     ./nmk join \"[fd00::2]:7400\" K7QM2X",
            "  or telnet fd00::2 7400 (or nc in place of telnet), and then: join K7QM2X",
            "  or, in a browser: http://[fd00::2]:8080/#K7QM2X");
  }

  @Test
  void aTelnetEntrantIsAskedForANameInALineThatDoesNotWrap() {
    Style terminal = new Style(Style.Medium.FULL_SCREEN, Notation.LETTERS, false, 80, 24);
    Venue venue = Venue.remote(Address.parse("192.168.100.100:17333"));
    assertThat(new Invitation(venue, "TK7QM2X", terminal).toTournament("a Swiss"))
        .contains("  or telnet 192.168.100.100 17333, and then: name YOURS, and join TK7QM2X");
  }

  @Test
  void theQrCodeIsShownOnlyIfItFitsAndAPhoneCanFollowIt() {
    assertThat(lines("192.0.2.7", 24)).hasSizeBetween(19, 22).anyMatch(line -> line.contains("█"));
    assertThat(lines("192.0.2.7", 20)).hasSize(4);
    assertThat(lines("127.0.0.1", 24)).hasSize(4);
  }
}
