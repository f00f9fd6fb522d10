package nmk.server.cli.serve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import nmk.client.Address;
import nmk.client.load.Load;
import nmk.client.load.Plan;
import nmk.protocol.message.Size;
import nmk.server.support.ServerTestBase;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LoadCommandTest extends ServerTestBase {
  private List<String> run(Size size, int paceMillis) throws Exception {
    Address at = Address.of(address.getAddress(), address.getPort());
    return Load.run(
        new Plan(
            List.of(at),
            size,
            3,
            2,
            Duration.ofMillis(paceMillis),
            Duration.ZERO,
            Duration.ofSeconds(1),
            1),
        line -> {});
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 2})
  void gameFollowsGameThroughTheRealProtocol(int paceMillis) throws Exception {
    start("--rate", "0");
    assertThat(run(new Size(1, 3, 2), paceMillis)).anyMatch(line -> line.startsWith("p99 : "));
    assertThat(connect().send("{'type':'history'}").line())
        .containsPattern("\"number\":([2-9]|\\d\\d)");
  }

  @Test
  void aRefusalStopsTheRunAndIsNamed() throws Exception {
    start("--max-rooms", "2");
    assertThatThrownBy(() -> run(Size.TIC_TAC_TOE, 0))
        .hasMessageContaining("no space for another room");
  }
}
