package nmk.server.cli.serve;

import java.net.IDN;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import nmk.client.Failure;
import nmk.protocol.message.Printable;
import nmk.server.net.tls.Credentials;
import nmk.server.net.tls.Handshakes;
import nmk.server.net.web.HostNames;
import nmk.server.net.web.MachineNames;
import picocli.CommandLine.Option;

/** The names under which browsers may reach a server. */
final class AllowHostOption {
  @Option(
      names = "--allow-host",
      paramLabel = "NAME",
      split = ",",
      description =
          "A name that the web port answers to, besides addresses and this machine's and its certificate's names.")
  private List<String> listed = new ArrayList<>();

  HostNames names(InetSocketAddress bound, Handshakes handshakes) throws Failure {
    HostNames names = new HostNames();
    for (String name : listed) {
      names.addAll(List.of(asBrowsersSendIt(name)));
    }
    Credentials tls = handshakes.tls();
    if (tls != null) {
      names.addAll(tls.hostsAndWildcards());
    }
    // The name that --bind was given, if any. Unlike getHostName, this looks nothing up.
    names.addAll(List.of(bound.getHostString()));
    names.addAll(MachineNames.known());
    if (!bound.getAddress().isLoopbackAddress()) {
      MachineNames.lookUp(names::addAll);
    }
    return names;
  }

  private static String asBrowsersSendIt(String name) throws Failure {
    String ascii;
    try {
      ascii = IDN.toASCII(name.strip());
    } catch (IllegalArgumentException malformed) {
      throw notAName(name);
    }
    if (!HostNames.canList(ascii)) {
      throw notAName(name);
    }
    return ascii;
  }

  private static Failure notAName(String name) {
    return new Failure(
        Failure.WRONG_CALL,
        "--allow-host takes a name without a scheme or a port, such as games.example.org or *.example.org, not '"
            + Printable.of(name)
            + "'.");
  }
}
