package nmk.server.net.discovery;

import static java.net.StandardProtocolFamily.INET;
import static org.assertj.core.api.Assertions.assertThat;

import io.netty.handler.codec.dns.DnsRecordType;
import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.stream.Stream;
import nmk.server.net.discovery.Link.Subnet;
import nmk.server.net.discovery.Message.Answer;
import nmk.server.net.discovery.Message.Question;
import org.junit.jupiter.api.Test;

class AdvertTest {
  private static final Link LINK =
      new Link(
          7,
          INET,
          List.of(
              new Subnet(ip("fe80::2"), 64),
              new Subnet(ip("fd00:1::2"), 64),
              new Subnet(ip("10.1.2.2"), 23)));
  private static final Advert ADVERT = advertOf("10.1.2.9");
  private static final Fact POINTER = new Fact.Pointer("_nmk._tcp.local.", "a._nmk._tcp.local.");

  static InetAddress ip(String literal) {
    return NetUtil.createInetAddressFromIpAddressString(literal);
  }

  static Advert advertOf(String... addresses) {
    return new Advert("a", 7333, Stream.of(addresses).map(AdvertTest::ip).toList());
  }

  private static Stream<String> leadsIn(Message message) {
    return Advert.leadsIn(message, LINK).map(lead -> lead.address().getHostString());
  }

  private static Message query(Question question, Answer... known) {
    return new Message(0, false, List.of(question), List.of(known));
  }

  private static Stream<InetAddress> advertisedWhenBoundTo(String address) {
    return Advert.on(LINK, "a", new InetSocketAddress(ip(address), 7333)).stream()
        .flatMap(advert -> advert.addresses().stream());
  }

  @Test
  void aServerGivesOnlyTheAddressesOfTheLinkOnWhichItListens() {
    assertThat(advertisedWhenBoundTo("::"))
        .containsExactly(ip("10.1.2.2"), ip("fd00:1::2"), ip("fe80::2"));
    assertThat(advertisedWhenBoundTo("fd00:1::2")).containsExactly(ip("fd00:1::2"));
    assertThat(advertisedWhenBoundTo("10.9.9.9")).isEmpty();
    assertThat(advertisedWhenBoundTo("127.0.0.1")).isEmpty();
  }

  @Test
  void anAddressOffTheLinkIsNotFollowed() {
    Advert advert =
        advertOf("127.0.0.1", "::1", "0.0.0.0", "10.1.4.0", "fd00:2::1", "10.1.3.254", "fd00:1::9");
    assertThat(leadsIn(advert.announcement())).containsExactly("10.1.3.254", "fd00:1:0:0:0:0:0:9");
  }

  @Test
  void aLinkLocalAddressGetsTheScopeOfTheLinkOnWhichItWasHeard() {
    assertThat(leadsIn(advertOf("fe80::9").announcement())).containsExactly("fe80:0:0:0:0:0:0:9%7");
  }

  @Test
  void aGoodbyeLeadsNowhere() {
    assertThat(leadsIn(ADVERT.goodbye())).isEmpty();
  }

  @Test
  void anotherKindOfServiceLeadsNowhere() {
    List<Answer> printer =
        List.of(
            new Answer(new Fact.Service("a._ipp._tcp.local.", "a.local.", 631), 120),
            new Answer(new Fact.Host("a.local.", ip("10.1.2.9")), 120));
    assertThat(leadsIn(new Message(0, true, List.of(), printer))).isEmpty();
  }

  @Test
  void onlyQuestionsAboutThisServerAreAnswered() {
    assertThat(ADVERT.openQuestion(query(Advert.WHO_SERVES))).contains(Advert.WHO_SERVES);
    assertThat(ADVERT.openQuestion(query(new Question("a.local.", DnsRecordType.ANY)))).isPresent();
    assertThat(ADVERT.openQuestion(query(new Question("b.local.", DnsRecordType.A)))).isEmpty();
    assertThat(ADVERT.openQuestion(ADVERT.reply(1, Advert.WHO_SERVES))).isEmpty();
  }

  @Test
  void whatTheAskerKnowsIsRepeatedOnlyOnceHalfItsTimeHasPassed() {
    assertThat(ADVERT.openQuestion(query(Advert.WHO_SERVES, new Answer(POINTER, 60)))).isEmpty();
    assertThat(ADVERT.openQuestion(query(Advert.WHO_SERVES, new Answer(POINTER, 59)))).isPresent();
  }
}
