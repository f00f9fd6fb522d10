package nmk.protocol.message;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class RoomCodesTest {
  @Test
  void noTwoSerialNumbersShareACode() {
    // The range crosses the point where the six-character codes run out.
    assertThat(
            java.util.stream.LongStream.range(1_800_000, 2_000_000)
                .mapToObj(RoomCodes::of)
                .distinct()
                .count())
        .isEqualTo(200_000);
  }

  @Test
  void codesAreToldFromHostNames() {
    assertThat(List.of("K7QM2X", "k7qm2x", RoomCodes.secret(new Random(1))))
        .allMatch(RoomCodes::looksLikeOne);
    assertThat(List.of("laptop", "server", "pc2345", "10.0.0.2"))
        .noneMatch(RoomCodes::looksLikeOne);
  }
}
