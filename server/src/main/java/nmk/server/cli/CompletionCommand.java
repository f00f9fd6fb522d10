package nmk.server.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;

@Command(
    name = "completion",
    description = "Prints a script for Tab completion in bash and zsh.",
    footer = "%nTo use it, put this in ~/.bashrc or ~/.zshrc: source <(nmk completion)")
final class CompletionCommand implements Runnable {
  @Override
  public void run() {
    System.out.print(AutoComplete.bash("nmk", Main.wholeCommandLine()));
    System.out.flush();
  }
}
