package nmk.server.cli.options;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import nmk.client.Failure;
import nmk.protocol.message.Rules;
import nmk.protocol.message.Size;
import nmk.protocol.message.Variant;
import picocli.CommandLine.Option;

/** Which lines win, and which moves are allowed. */
public final class RulesOption {
  @Option(names = "--exact", description = "Only a line of exactly K wins; a longer one does not.")
  private boolean exact;

  @Option(
      names = "--rules",
      paramLabel = "RULE,...",
      description =
          "renju, caro or swap2. In Three Trios: any of reverse, fallen_ace, same and plus.")
  private final List<String> words = new ArrayList<>();

  public boolean isExact() {
    return exact;
  }

  public List<Variant> variants() throws Failure {
    return checked(() -> Variant.parse(String.join(",", words)));
  }

  /** The rules of K in a row. */
  public Rules rules() throws Failure {
    List<Variant> variants = variants();
    return checked(() -> new Rules(exact, variants));
  }

  /** The same, if they can be played on this board. */
  public Rules on(Size size) throws Failure {
    Rules rules = rules();
    return checked(() -> {
      rules.check(size);
      return rules;
    });
  }

  private static <T> T checked(Supplier<T> value) throws Failure {
    return OptionChecks.checked("--rules: ", value);
  }
}
