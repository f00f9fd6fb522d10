package nmk.server.net.discovery;

import io.netty.handler.codec.dns.DnsRecordType;
import java.util.List;

/**
 * One datagram. The answers of a query are what the asker knows already.
 *
 * @param id 0, except between a one-shot asker and those who reply to it alone
 */
record Message(int id, boolean response, List<Question> questions, List<Answer> answers) {
  record Question(String name, DnsRecordType type) {
    boolean asksFor(Fact fact) {
      return name.equals(fact.name())
          && (type.equals(fact.type()) || type.equals(DnsRecordType.ANY));
    }
  }

  /** A fact, and for how long it may be believed. With 0 seconds it is withdrawn. */
  record Answer(Fact fact, long seconds) {}
}
