package nmk.server.cli.options;

import java.util.function.Function;
import java.util.function.Supplier;
import nmk.client.Failure;
import picocli.CommandLine;

/** Options are checked by the messages that they become, so that each limit stands in one place. */
public final class OptionChecks {
  private OptionChecks() {}

  /** For a check whose sentence begins with the option's name. */
  public static <T> T checked(Supplier<T> message) throws Failure {
    return checked("--", message);
  }

  public static <T> T checked(String prefix, Supplier<T> message) throws Failure {
    try {
      return message.get();
    } catch (IllegalArgumentException e) {
      throw new Failure(Failure.WRONG_CALL, prefix + e.getMessage() + ".");
    }
  }

  /** A converter whose refusal gives the parser's own reason. */
  public static <T> CommandLine.ITypeConverter<T> explained(Function<String, T> parser) {
    return text -> {
      try {
        return parser.apply(text);
      } catch (IllegalArgumentException e) {
        throw new CommandLine.TypeConversionException(e.getMessage());
      }
    };
  }

  public static int within(String option, int value, int least, int most) throws Failure {
    if (value < least || value > most) {
      throw new Failure(
          Failure.WRONG_CALL,
          option + " must be from " + least + " to " + most + ", not " + value + ".");
    }
    return value;
  }
}
