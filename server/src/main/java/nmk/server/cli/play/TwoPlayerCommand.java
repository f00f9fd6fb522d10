package nmk.server.cli.play;

import nmk.protocol.message.Settings;
import picocli.CommandLine.Command;

@Command(name = "2p", description = "Two players at one keyboard.")
public final class TwoPlayerCommand extends LocalGameCommand {
  @Override
  protected Settings.Against opponent() {
    return Settings.Against.SELF;
  }
}
