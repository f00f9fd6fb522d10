package nmk.server.cli.options;

import nmk.protocol.message.Levels;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads {@code --level}. */
public final class LevelConverter implements ITypeConverter<Double> {
  @Override
  public Double convert(String text) {
    try {
      return Levels.parse(text);
    } catch (IllegalArgumentException e) {
      throw new TypeConversionException(e.getMessage());
    }
  }
}
