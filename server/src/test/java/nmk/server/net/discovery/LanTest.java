package nmk.server.net.discovery;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import nmk.server.support.Launched;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.api.io.TempDir;

/** {@code ./nmk host} on one machine and a bare {@code ./nmk join} on another. Needs root. */
@Tag("system")
class LanTest {
  private static final Duration CUT = Duration.ofSeconds(20);
  private static final String INVITATION = "nmk join \\S+";
  private static final String SEATED = "\"type\":\"joined\"";

  @TempDir static Path folder;
  @AutoClose private Machine home;
  @AutoClose private Machine laptop;
  private String test;

  @BeforeEach
  void switchOn(TestInfo info) throws IOException {
    test = info.getDisplayName();
    home = new Machine(folder);
    laptop = new Machine(folder);
  }

  private void plugIn(String homeAddress, String laptopAddress) throws IOException {
    home.plugInto(laptop, "lan");
    home.ip("address add " + homeAddress + " dev lan");
    laptop.ip("address add " + laptopAddress + " dev lan");
  }

  private void plugIn() throws IOException {
    plugIn("10.1.0.1/24", "10.1.0.2/24");
  }

  private Launched host(String... options) throws IOException {
    Launched host = home.nmk(("host " + String.join(" ", options)).split(" "));
    host.expect(INVITATION);
    return host;
  }

  private Launched joinFrom(Machine machine) throws IOException {
    Instant start = Instant.now();
    Launched guest = machine.nmk("join", "--trace");
    guest.expect(SEATED);
    System.out.printf(
        "%s: seated after %d ms%n", test, Duration.between(start, Instant.now()).toMillis());
    return guest;
  }

  private static void move(Launched player, String cell) throws IOException {
    player.expect("input : ");
    player.type(cell);
  }

  private static void play(Launched host, Launched guest) throws Exception {
    move(host, "A1");
    move(guest, "A2");
    move(host, "B1");
    move(guest, "B2");
    finish(host, guest);
  }

  private static void finish(Launched host, Launched guest) throws Exception {
    move(host, "C1");
    for (Launched player : List.of(host, guest)) {
      player.expect("wins with 3 symbols!");
    }
    guest.type("no");
    guest.expect("total games : 1");
    assertThat(guest.exitStatus()).isZero();
  }

  private void joinFailsAndShowsTheFormWithAnAddress() throws Exception {
    Launched guest = laptop.nmk("join");
    assertThat(guest.exitStatus()).isOne();
    assertThat(guest.output()).containsIgnoringCase("multicast").contains("nmk join HOST");
  }

  @Test
  void aGameOutlastsALinkThatIsCutForTwentySeconds() throws Exception {
    plugIn();
    Launched host = host();
    Launched guest = joinFrom(laptop);
    move(host, "A1");
    move(guest, "A2");
    move(host, "B1");
    guest.expect("input : ");

    laptop.ip("link set dev lan down");
    guest.type("B2");
    Thread.sleep(CUT.toMillis());
    guest.expect("Trying again");
    laptop.ip("link set dev lan up");

    finish(host, guest);
    assertThat(guest.output()).doesNotContain("not allowed");
  }

  @Test
  void aHostWithTwoInterfacesIsFoundFromBothSides() throws Exception {
    try (Machine other = new Machine(folder)) {
      plugIn();
      home.plugInto(other, "wifi");
      home.ip("address add 10.2.0.1/24 dev wifi");
      other.ip("address add 10.2.0.2/24 dev wifi");
      Launched host = host();
      Launched guest = joinFrom(other);
      laptop.nmk("watch", "--trace").expect(SEATED);
      play(host, guest);
    }
  }

  @Test
  void theInvitationBeginsWithTheDefaultRoutesAddress() throws Exception {
    try (Machine other = new Machine(folder)) {
      plugIn();
      home.plugInto(other, "wifi");
      home.ip("address add 10.2.0.1/24 dev wifi");
      for (String network : List.of("10.1.0.", "10.2.0.")) {
        home.ip("route replace default via " + network + "2");
        assertThat(home.nmk("host").expect(INVITATION).group()).contains(network + "1");
      }
    }
  }

  @Test
  void aGuestThatIsSlowToListItsInterfacesListsThemOnceAndFindsTheHost() throws Exception {
    plugIn();
    host();
    joinFrom(home);
    assertThat(laptop.java(SlowGuest.class).inputReader().lines())
        .containsExactly("listing", "[/10.1.0.1:7333]");
  }

  @Test
  void anotherResponderStillGetsItsUnicastQueries() throws Exception {
    plugIn();
    home.ip("address add fd00:1::1/64 dev lan");
    Process other = home.java(OtherResponder.class);
    try (Writer addresses = other.outputWriter()) {
      assertThat(other.inputReader().readLine()).isEqualTo("bound");
      host();
      joinFrom(laptop);
      addresses.write("10.1.0.1\nfd00:1::1\n");
    }
    assertThat(other.inputReader().lines())
        .containsExactly("heard at 10.1.0.1", "heard at fd00:1::1");
  }

  @Test
  void ipv6AloneIsEnough() throws Exception {
    plugIn("fd00:1::1/64", "fd00:1::2/64");
    play(host(), joinFrom(laptop));
  }

  @Test
  void aBareCableIsEnough() throws Exception {
    home.plugInto(laptop, "lan");
    play(host(), joinFrom(laptop));
  }

  @Test
  void anAddressThatDoesNotAnswerIsPassedOver() throws Exception {
    plugIn();
    home.ip("route add blackhole 10.1.0.2/32");
    play(host(), joinFrom(laptop));
  }

  @Test
  void aHostThatJoinsTheNetworkLaterIsFound() throws Exception {
    Launched host = host();
    plugIn();
    play(host, joinFrom(laptop));
  }

  @Test
  void aHostIsFoundFromItsOwnMachine() throws Exception {
    plugIn();
    play(host(), joinFrom(home));
  }

  @Test
  void theOnlyOpenRoomIsFoundAmongSeveralServersOnOneMachine() throws Exception {
    plugIn();
    home.nmk("serve", "--store", "memory").expect("Listening");
    play(host(), joinFrom(laptop));
  }

  @Test
  void aHostBoundToLoopbackIsNotHeard() throws Exception {
    plugIn();
    host("--bind", "127.0.0.1");
    joinFailsAndShowsTheFormWithAnAddress();
  }

  @Test
  void withMulticastBlockedJoinSaysSoAndTheAddressStillWorks() throws Exception {
    plugIn();
    laptop.ip("link set dev lan multicast off");
    Launched host = host();
    joinFailsAndShowsTheFormWithAnAddress();
    play(host, laptop.nmk("join", "10.1.0.1"));
  }

  @Test
  void withNoNetworkJoinDoesNotBlameMulticast() throws Exception {
    Launched guest = laptop.nmk("join");
    assertThat(guest.exitStatus()).isOne();
    assertThat(guest.output()).contains("on no network").doesNotContainIgnoringCase("multicast");
  }
}
