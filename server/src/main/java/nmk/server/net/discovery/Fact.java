package nmk.server.net.discovery;

import io.netty.handler.codec.dns.DnsRecordType;
import java.net.Inet4Address;
import java.net.InetAddress;

/** The DNS records that describe a service. Names are in lower case, and end in a dot. */
sealed interface Fact {
  String name();

  DnsRecordType type();

  record Pointer(String name, String target) implements Fact {
    @Override
    public DnsRecordType type() {
      return DnsRecordType.PTR;
    }
  }

  record Service(String name, String host, int port) implements Fact {
    @Override
    public DnsRecordType type() {
      return DnsRecordType.SRV;
    }
  }

  /** DNS-SD demands this record even of a service that has nothing to put in it. */
  record EmptyText(String name) implements Fact {
    @Override
    public DnsRecordType type() {
      return DnsRecordType.TXT;
    }
  }

  record Host(String name, InetAddress address) implements Fact {
    @Override
    public DnsRecordType type() {
      return address instanceof Inet4Address ? DnsRecordType.A : DnsRecordType.AAAA;
    }
  }
}
