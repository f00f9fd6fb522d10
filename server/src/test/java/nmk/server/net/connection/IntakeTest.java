package nmk.server.net.connection;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.netty.buffer.Unpooled;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.channel.socket.ChannelInputShutdownEvent;
import nmk.server.net.line.TelnetLineDecoder;
import org.junit.jupiter.api.Test;

class IntakeTest implements Intake.Receiver {
  private final Intake intake = new Intake(this);
  private final EmbeddedChannel channel =
      new EmbeddedChannel(intake, new TelnetLineDecoder(1000, reply -> {}));

  @Override
  public boolean wantsMore() {
    return channel.inboundMessages().isEmpty();
  }

  @Override
  public void inputHeld() {}

  private void arrive(String text) {
    channel.writeInbound(Unpooled.copiedBuffer(text, UTF_8));
  }

  @Test
  void aShortLineGoesStraightThrough() {
    arrive("B2\n");
    assertThat(channel.inboundMessages()).containsExactly("B2");
    assertThat(channel.config().isAutoRead()).isTrue();
  }

  @Test
  void aFloodIsCutIntoLinesOnlyAsTheyAreAskedForAndTheSocketIsNotReadMeanwhile() {
    arrive("sync\n".repeat(10_000));
    assertThat(channel.inboundMessages()).isEmpty();
    intake.step();
    assertThat(channel.inboundMessages()).hasSize(2048 / 5);
    assertThat(channel.config().isAutoRead()).isFalse();
    while (intake.step()) {
      assertThat(channel.inboundMessages()).isNotEmpty();
    }
    assertThat(channel.inboundMessages()).hasSize(10_000);
    assertThat(channel.config().isAutoRead()).isTrue();
  }

  @Test
  void aHalfCloseDoesNotOvertakeWhatIsHeld() {
    arrive("first\n");
    arrive("last");
    channel.pipeline().fireUserEventTriggered(ChannelInputShutdownEvent.INSTANCE);
    intake.step();
    assertThat(channel.inboundMessages()).containsExactly("first", "last");
  }
}
