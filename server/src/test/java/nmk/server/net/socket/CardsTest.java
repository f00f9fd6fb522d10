package nmk.server.net.socket;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CardsTest {
  private long nanos;
  private int listings;
  private Duration cost = Duration.ofMillis(1200);
  private Optional<InetAddress> route = Optional.empty();
  private final Cards cards = new Cards(this::list, () -> route, () -> nanos);

  private List<Card> list() {
    listings++;
    nanos += cost.toNanos();
    return List.of();
  }

  @ParameterizedTest
  @CsvSource({"1, 30", "400, 6", "1200, 2", "9000, 2"})
  void theSlowerTheListingTheRarerItIs(int millis, int inSixtyLooks) {
    cost = Duration.ofMillis(millis);
    for (int second = 0; second < 60; second++) {
      cards.recent();
      nanos += Duration.ofSeconds(1).toNanos();
    }
    assertThat(listings).isEqualTo(inSixtyLooks);
  }

  @Test
  void anotherDefaultRouteHasThemListedAtOnce() {
    cards.recent();
    route = Optional.of(InetAddress.ofLiteral("10.1.0.1"));
    cards.recent();
    cards.recent();
    assertThat(listings).isEqualTo(2);
  }
}
