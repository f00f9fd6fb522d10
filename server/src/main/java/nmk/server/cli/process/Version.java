package nmk.server.cli.process;

import static java.util.Objects.requireNonNullElse;

import picocli.CommandLine;

/** This program's version, from its jar. */
public final class Version implements CommandLine.IVersionProvider {
  @Override
  public String[] getVersion() {
    return new String[] {"nmk " + number()};
  }

  public static String number() {
    return requireNonNullElse(
        Version.class.getPackage().getImplementationVersion(), "(not packaged)");
  }
}
