package nmk.server.cli.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.netty.pkitesting.X509Bundle;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import nmk.client.Address;
import nmk.server.cli.options.CaOption;
import nmk.server.net.tls.Credentials;
import nmk.server.net.tls.Handshakes;
import nmk.server.support.Certificates;
import nmk.server.support.ServerTestBase;
import nmk.server.support.Wire;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class TlsConsoleTest extends ServerTestBase {
  @TempDir Path folder;
  private Certificates certificates;
  private Path seats;

  @BeforeEach
  void makeAuthority() throws Exception {
    certificates = new Certificates(folder);
    seats = folder.resolve("seats");
  }

  private Address plain() {
    return Address.of(address.getAddress(), address.getPort());
  }

  private Address trusting(String ca) throws Exception {
    return CommandLine.populateCommand(new CaOption(), "--ca", ca)
        .applyTo(Address.parse("tls://" + plain()));
  }

  /** Only the seat of a running game is kept. */
  private void beginGame(RunningConsole waiting) throws Exception {
    try (RunningConsole other =
        new RunningConsole(folder.resolve("other"), false, trusting(certificates.authority()))) {
      other.sees("Waiting for player 1");
      waiting.sees("player 1 input");
    }
  }

  private String failure(Address server) throws Exception {
    try (RunningConsole console = new RunningConsole(seats, false, server)) {
      return console.failure();
    }
  }

  @Test
  void aSavedSeatComesBackOverTlsWithItsAuthority() throws Exception {
    start(certificates.options(Certificates.forLoopback()));
    try (RunningConsole console =
        new RunningConsole(seats, false, trusting(certificates.authority()))) {
      console.sees("FILE is their copy of");
      assertThat(console.text())
          .contains(
              "./nmk join tls://" + plain(),
              "--ca FILE",
              "-verify_ip 127.0.0.1 -connect " + plain())
          .doesNotContain("telnet");
      beginGame(console);
    }
    try (RunningConsole console = new RunningConsole(seats, false, null)) {
      console.type("yes");
      console.sees("player 1 input");
      assertThat(console.text()).contains("unfinished game", "at tls://");
    }
  }

  @Test
  void aSeatThatWasTakenOverTlsIsNeverAskedForInClear() throws Exception {
    String[] kept = {
      "--store", folder.resolve("store").toString(), "--port", "" + address.getPort()
    };
    start(
        Stream.of(kept, certificates.options(Certificates.forLoopback()))
            .flatMap(Stream::of)
            .toArray(String[]::new));
    try (RunningConsole console =
        new RunningConsole(seats, false, trusting(certificates.authority()))) {
      console.sees("is open");
      beginGame(console);
    }
    start(kept);
    try (RunningConsole console = new RunningConsole(seats, false, null)) {
      console.type("yes");
      console.sees("does not speak TLS");
    }
    try (RunningConsole console = new RunningConsole(seats, false, plain())) {
      console.sees("Welcome");
      assertThat(console.text()).doesNotContain("unfinished game");
    }
  }

  @Test
  void aSeatThatWasTakenInClearIsOfferedOnceTheServerHasTls() throws Exception {
    String[] kept = {
      "--store", folder.resolve("store").toString(), "--port", "" + address.getPort()
    };
    start(kept);
    try (RunningConsole console = new RunningConsole(seats, false, plain())) {
      console.sees("is open");
    }
    start(
        Stream.of(kept, certificates.options(Certificates.forLoopback()))
            .flatMap(Stream::of)
            .toArray(String[]::new));
    try (RunningConsole console =
        new RunningConsole(seats, false, trusting(certificates.authority()))) {
      console.sees("unfinished game");
    }
  }

  @Test
  void aSeatFromBeforeTlsStillOpens() throws Exception {
    Wire wire = dial();
    String identity = wire.next().get("server").getAsString();
    var joined = wire.send("{'type':'create'}").next();
    String seat =
        "{'address':{'host':'127.0.0.1','port':%s},'server':'%s','hosted':false,'room':%s,'token':%s,'grace':300}"
            .formatted(address.getPort(), identity, joined.get("room"), joined.get("token"));
    Files.writeString(Files.createDirectory(seats).resolve("1.json"), seat.replace('\'', '"'));
    try (RunningConsole console = new RunningConsole(seats, false, null)) {
      console.type("yes");
      console.sees("player 1 input");
    }
  }

  @Test
  void eachReasonToDistrustAServerIsNamed() throws Exception {
    start(certificates.options(Certificates.current().addSanDnsName("club.example")));
    assertThat(failure(plain().overTls())).contains("not trusted", "--ca FILE");
    assertThat(failure(trusting(new Certificates(folder).authority())))
        .contains("not trusted", folder.toString());
    assertThat(failure(trusting(certificates.authority()))).contains("is not for 127.0.0.1");
  }

  @Test
  void aCertificateThatHasExpiredSinceTheServerStartedIsRefusedEvenIfItIsItsOwnAuthority()
      throws Exception {
    Instant then = Instant.now().minus(Duration.ofDays(1));
    var wanted = Certificates.forLoopback().notAfter(then.plusSeconds(60));
    for (X509Bundle leaf :
        List.of(
            certificates.issue(wanted), wanted.setIsCertificateAuthority(true).buildSelfSigned())) {
      Path both =
          Path.of(certificates.file(leaf.getCertificatePathPEM() + leaf.getPrivateKeyPEM()));
      server.use(new Handshakes(Credentials.read(both, both, then), false));
      address = server.listen(new InetSocketAddress(address.getAddress(), 0));
      assertThat(failure(trusting(certificates.file(leaf.getRootCertificatePEM()))))
          .contains("has expired");
    }
  }

  @Test
  void aConsoleAtTheWrongKindOfPortIsToldSo() throws Exception {
    assertThat(failure(plain().overTls())).contains("does not speak TLS");
    start(certificates.options(Certificates.forLoopback()));
    assertThat(failure(plain())).contains("speaks TLS", "tls://HOST");
    start("--proxy-protocol");
    assertThat(failure(plain().overTls())).contains("PROXY header");
  }

  @Test
  void aUselessAuthorityIsRefusedBeforeDialling() {
    assertThatThrownBy(() -> trusting(folder + "/none")).hasMessageContaining("does not exist");
    assertThatThrownBy(() -> trusting(certificates.file("hello"))).hasMessageContaining("PEM");
    assertThatThrownBy(
            () -> CommandLine.populateCommand(new CaOption(), "--ca", "x").applyTo(plain()))
        .hasMessageContaining("tls://HOST");
  }

  @Test
  @Tag("system")
  void theCommandInAnInvitationLetsOpensslIn() throws Exception {
    start(certificates.options(Certificates.forLoopback()));
    String ca = certificates.authority();
    try (RunningConsole console = new RunningConsole(seats, false, trusting(ca))) {
      console.sees("FILE is their copy of");
      var invitation = Pattern.compile("(openssl .*), and then: (.*)").matcher(console.text());
      assertThat(invitation.find()).isTrue();
      Process openssl =
          new ProcessBuilder(invitation.group(1).replace(" FILE", " " + ca).split(" ", -1)).start();
      try {
        try (var keys = openssl.outputWriter(UTF_8)) {
          keys.write(invitation.group(2) + "\nchat hello there\nquit\n");
        }
        assertThat(openssl.getInputStream()).asString(UTF_8).contains("Thanks for playing");
        console.sees("hello there");
      } finally {
        openssl.destroy();
      }
    }
  }
}
