package nmk.server.cli;

import picocli.CommandLine.Option;

/** Whether a line longer than K wins. */
final class ExactOption {
  @Option(names = "--exact", description = "Only a line of exactly K wins; a longer one does not.")
  private boolean exact;

  boolean isGiven() {
    return exact;
  }
}
