package nmk.server.net.discovery;

import io.netty.handler.codec.dns.DnsRecordType;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import nmk.server.net.discovery.Message.Answer;
import nmk.server.net.discovery.Message.Question;
import nmk.server.net.socket.LanAddresses;

/** What a server says of itself on one link. It is so little that every answer holds it all. */
record Advert(String label, int port, List<InetAddress> addresses) {
  private static final String SERVICE = "_nmk._tcp.local.";
  static final Question WHO_SERVES = new Question(SERVICE, DnsRecordType.PTR);

  /** For browsers that list every kind of service (RFC 6763, section 9). */
  private static final Fact KIND = new Fact.Pointer("_services._dns-sd._udp.local.", SERVICE);

  private static final int SECONDS = 120;

  /** RFC 6762, section 6.7. */
  private static final int ONE_SHOT_SECONDS = 10;

  /** So that an answer fits one Ethernet frame. */
  private static final int MAX_ADDRESSES = 16;

  /** Empty if the server does not listen on that link. */
  static Optional<Advert> on(Link link, String label, InetSocketAddress listening) {
    InetAddress bound = listening.getAddress();
    List<InetAddress> addresses =
        link.addresses().stream()
            .filter(own -> bound.isAnyLocalAddress() || bound.equals(own))
            .sorted(LanAddresses.LIKELIEST_FIRST)
            .limit(MAX_ADDRESSES)
            .toList();
    return addresses.isEmpty()
        ? Optional.empty()
        : Optional.of(new Advert(label, listening.getPort(), addresses));
  }

  /** One place where a server says that it can be reached. */
  record Lead(String server, InetSocketAddress address) {}

  /** Anybody may have sent it, so it is not believed about a machine off the link. */
  static Stream<Lead> leadsIn(Message message, Link link) {
    if (!message.response()) {
      return Stream.empty();
    }
    return held(message, Fact.Service.class)
        .filter(service -> service.name().endsWith("." + SERVICE))
        .flatMap(service ->
            held(message, Fact.Host.class)
                .filter(host -> host.name().equals(service.host()))
                .map(host -> link.scoped(host.address()))
                .filter(link::reaches)
                .limit(MAX_ADDRESSES)
                .map(at -> new Lead(service.name(), new InetSocketAddress(at, service.port()))));
  }

  private static <F extends Fact> Stream<F> held(Message message, Class<F> kind) {
    return message.answers().stream()
        .filter(answer -> answer.seconds() > 0)
        .map(Answer::fact)
        .filter(kind::isInstance)
        .map(kind::cast);
  }

  Message announcement() {
    return new Message(0, true, List.of(), answers(facts(), SECONDS));
  }

  /** The kind of service is not withdrawn, since other servers may offer it still. */
  Message goodbye() {
    return new Message(0, true, List.of(), answers(facts().filter(fact -> !fact.equals(KIND)), 0));
  }

  /** The first question, if any, to which we have an answer that the asker lacks. */
  Optional<Question> openQuestion(Message query) {
    if (query.response()) {
      return Optional.empty();
    }
    List<Fact> news = new ArrayList<>(facts().toList());
    for (Answer known : query.answers()) {
      if (known.seconds() >= SECONDS / 2) {
        news.remove(known.fact());
      }
    }
    return query.questions().stream()
        .filter(question -> news.stream().anyMatch(question::asksFor))
        .findFirst();
  }

  /** For a one-shot asker alone, in the form of ordinary DNS. */
  Message reply(int id, Question question) {
    return new Message(id, true, List.of(question), answers(facts(), ONE_SHOT_SECONDS));
  }

  private Stream<Fact> facts() {
    String instance = label + "." + SERVICE;
    String host = label + ".local.";
    return Stream.concat(
        Stream.of(
            new Fact.Pointer(SERVICE, instance),
            new Fact.Service(instance, host, port),
            new Fact.EmptyText(instance),
            KIND),
        addresses.stream().map(address -> new Fact.Host(host, address)));
  }

  private static List<Answer> answers(Stream<Fact> facts, int seconds) {
    return facts.map(fact -> new Answer(fact, seconds)).toList();
  }
}
