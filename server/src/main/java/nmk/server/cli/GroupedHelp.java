package nmk.server.cli;

import static java.util.Objects.requireNonNull;
import static picocli.CommandLine.Model.UsageMessageSpec.SECTION_KEY_COMMAND_LIST;
import static picocli.CommandLine.Model.UsageMessageSpec.SECTION_KEY_DESCRIPTION;
import static picocli.CommandLine.Model.UsageMessageSpec.SECTION_KEY_OPTION_LIST;
import static picocli.CommandLine.Model.UsageMessageSpec.SECTION_KEY_OPTION_LIST_HEADING;
import static picocli.CommandLine.Model.UsageMessageSpec.SECTION_KEY_SYNOPSIS;
import static picocli.CommandLine.Model.UsageMessageSpec.SECTION_KEY_SYNOPSIS_HEADING;

import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Help;
import picocli.CommandLine.Help.Column;
import picocli.CommandLine.Help.TextTable;
import picocli.CommandLine.Model.UsageMessageSpec;

/** The layout of {@code nmk --help}: the commands by what they are for, and then the options. */
final class GroupedHelp {
  private record Group(String heading, List<String> commands) {}

  private static final List<Group> GROUPS =
      List.of(
          new Group("Playing", List.of("2p", "trios", "join", "watch", "replay")),
          new Group("Learning", List.of("review", "puzzle")),
          new Group("A club", List.of("register", "ratings", "tournament", "player")),
          new Group("Hosting", List.of("host", "serve", "copy-store", "load")),
          new Group(
              "The engine's tools",
              List.of("analyze", "solve", "match", "brain", "bench", "train", "tune")),
          new Group("The shell", List.of("completion")));

  private static final int NAME_COLUMNS = 14;

  private GroupedHelp() {}

  /** {@code cli} must have all its subcommands. */
  static CommandLine applyTo(CommandLine cli) {
    // Not by CommandLine's own setters, which would change each subcommand's help too.
    UsageMessageSpec usage = cli.getCommandSpec().usageMessage();
    usage.sectionKeys(
        List.of(
            SECTION_KEY_SYNOPSIS_HEADING,
            SECTION_KEY_SYNOPSIS,
            SECTION_KEY_DESCRIPTION,
            SECTION_KEY_COMMAND_LIST,
            SECTION_KEY_OPTION_LIST_HEADING,
            SECTION_KEY_OPTION_LIST));
    usage.sectionMap().put(SECTION_KEY_COMMAND_LIST, GroupedHelp::commands);
    usage.optionListHeading(
        "%nOptions with no command (for a command's own: nmk COMMAND --help):%n");
    return cli;
  }

  private static String commands(Help help) {
    int width = help.commandSpec().usageMessage().width();
    StringBuilder text = new StringBuilder();
    for (Group group : GROUPS) {
      TextTable table =
          TextTable.forColumns(
              help.colorScheme(),
              new Column(NAME_COLUMNS, 2, Column.Overflow.SPAN),
              new Column(width - NAME_COLUMNS, 0, Column.Overflow.WRAP));
      for (String name : group.commands()) {
        Help command = requireNonNull(help.subcommands().get(name));
        table.addRowValues(
            help.colorScheme().commandText(name),
            help.colorScheme().text(command.commandSpec().usageMessage().description()[0]));
      }
      text.append(help.createHeading("%n%s:%n", group.heading())).append(table);
    }
    return text.toString();
  }
}
