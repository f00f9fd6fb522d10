package nmk.server.cli.options;

import nmk.protocol.message.Levels;
import picocli.CommandLine.ITypeConverter;

/** Reads {@code --level}. */
public final class LevelConverter implements ITypeConverter<Double> {
  @Override
  public Double convert(String text) throws Exception {
    return OptionChecks.explained(Levels::parse).convert(text);
  }
}
