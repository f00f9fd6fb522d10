package nmk.server.cli.options;

import picocli.CommandLine.Option;

/** Whether a line longer than K wins. */
public final class ExactOption {
  @Option(names = "--exact", description = "Only a line of exactly K wins; a longer one does not.")
  private boolean exact;

  public boolean isGiven() {
    return exact;
  }
}
