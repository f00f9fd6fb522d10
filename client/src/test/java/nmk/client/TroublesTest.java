package nmk.client;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.ConnectException;
import java.net.NoRouteToHostException;
import org.junit.jupiter.api.Test;

class TroublesTest {
  private static final Address SERVER = new Address("games.example", 7333);

  @Test
  void noRouteOnAMacPointsToTheLocalNetworkPermission() {
    assertThat(Troubles.unreachable(SERVER, new NoRouteToHostException(), "Mac OS X"))
        .hasMessageContaining("Privacy & Security > Local Network")
        .hasMessageNotContaining("firewall");
  }

  @Test
  void noRouteElsewherePointsToTheFirewall() {
    assertThat(Troubles.unreachable(SERVER, new NoRouteToHostException(), "Linux"))
        .hasMessageContaining("firewall")
        .hasMessageNotContaining("Local Network");
  }

  @Test
  void aRefusalOnAMacIsOnlyARefusal() {
    assertThat(Troubles.unreachable(SERVER, new ConnectException(), "Mac OS X"))
        .hasMessageContaining("was refused: check the address, and that nmk host or nmk serve");
  }
}
