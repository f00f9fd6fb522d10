package nmk.server.cli;

import nmk.protocol.message.Settings;
import picocli.CommandLine.Command;

@Command(name = "2p", description = "Two players at one keyboard.")
final class TwoPlayerCommand extends LocalGame {
  @Override
  Settings settings() {
    return Settings.DEFAULT.against(Settings.Against.SELF, Settings.DEFAULT.level());
  }
}
