package nmk.server.cli;

import nmk.protocol.message.Settings;
import picocli.CommandLine.Command;

@Command(name = "2p", description = "Two players at one keyboard.")
final class TwoPlayerCommand extends LocalGame {
  @Override
  Settings.Against opponent() {
    return Settings.Against.SELF;
  }
}
