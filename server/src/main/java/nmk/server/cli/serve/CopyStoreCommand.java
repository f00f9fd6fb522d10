package nmk.server.cli.serve;

import java.util.concurrent.Callable;
import nmk.client.Failure;
import nmk.client.screen.Screen;
import nmk.server.store.Stores;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "copy-store",
    description = "Copies a store, whole, into a new one. Stop its servers first.")
public final class CopyStoreCommand implements Callable<Integer> {
  @Parameters(
      index = "0",
      paramLabel = "FROM",
      description = "A store's directory, or jdbc:postgresql:...")
  private String from = "";

  @Parameters(index = "1", paramLabel = "TO", description = "The same, with nothing played on it.")
  private String to = "";

  @Override
  public Integer call() throws Failure {
    if (from.equals("memory") || to.equals("memory")) {
      throw new Failure(
          Failure.WRONG_CALL,
          "A store in memory lasts no longer than its server, and cannot be copied to or from.");
    }
    boolean terminal = Screen.isTerminal();
    Stores.Copied copied =
        Stores.copy(from, to, games -> System.err.print(terminal ? "\r" + games + " games" : ""));
    System.err.print(terminal ? "\r\033[K" : "");
    System.out.println("open rooms : " + copied.rooms());
    System.out.println("finished games : " + copied.games());
    return 0;
  }
}
