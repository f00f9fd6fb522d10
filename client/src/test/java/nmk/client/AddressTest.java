package nmk.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AddressTest {
  @ParameterizedTest
  @CsvSource({
    "box,box,7333",
    "box.lan:9,box.lan,9",
    "10.0.0.2:80,10.0.0.2,80",
    "::1,::1,7333",
    "[fd00::2]:9,fd00::2,9",
    "fe80::1%eth0,fe80::1%eth0,7333"
  })
  void hostAndPortAreRead(String text, String host, int port) {
    assertThat(Address.parse(text)).isEqualTo(new Address(host, port));
  }

  @ParameterizedTest
  @CsvSource({
    "tls://box,tls://box",
    "TLS://box:9,tls://box:9",
    "tls://[::1],tls://::1",
    "tls://::1,tls://::1"
  })
  void theSchemeIsKeptInWhatIsPrinted(String text, String printed) {
    assertThat(Address.parse(text).forShell()).isEqualTo(printed);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "box:", "box:0", "box:70000", "box:x", "a b", "tls://", "https://box"})
  void anythingElseIsRefused(String text) {
    assertThatThrownBy(() -> Address.parse(text)).isInstanceOf(IllegalArgumentException.class);
  }
}
