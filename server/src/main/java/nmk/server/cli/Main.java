package nmk.server.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static nmk.server.cli.options.OptionChecks.explained;

import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import nmk.client.Address;
import nmk.client.Failure;
import nmk.protocol.files.BadFileException;
import nmk.protocol.files.Sizes;
import nmk.protocol.message.Printable;
import nmk.protocol.message.Settings;
import nmk.protocol.message.Size;
import nmk.protocol.message.TimeControl;
import nmk.server.cli.engine.AnalyzeCommand;
import nmk.server.cli.engine.BenchCommand;
import nmk.server.cli.engine.BrainCommand;
import nmk.server.cli.engine.MatchCommand;
import nmk.server.cli.engine.SolveCommand;
import nmk.server.cli.engine.TrainCommand;
import nmk.server.cli.engine.TuneCommand;
import nmk.server.cli.play.GuestCommand;
import nmk.server.cli.play.HostCommand;
import nmk.server.cli.play.LocalGameCommand;
import nmk.server.cli.play.PlayerCommand;
import nmk.server.cli.play.RatingsCommand;
import nmk.server.cli.play.RegisterCommand;
import nmk.server.cli.play.TournamentCommand;
import nmk.server.cli.play.TriosCommand;
import nmk.server.cli.play.TwoPlayerCommand;
import nmk.server.cli.process.LibrarySettings;
import nmk.server.cli.process.Version;
import nmk.server.cli.replay.ReplayCommand;
import nmk.server.cli.serve.CopyStoreCommand;
import nmk.server.cli.serve.LoadCommand;
import nmk.server.cli.serve.ServeCommand;
import nmk.server.cli.study.PuzzleCommand;
import nmk.server.cli.study.ReviewCommand;
import nmk.server.store.sql.StoreException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/** The command line. With no subcommand, a game against the computer. */
@Command(
    name = "nmk",
    description = "K in a row on any board. With no command, you play the computer.",
    synopsisSubcommandLabel = "[COMMAND]",
    versionProvider = Version.class,
    sortOptions = false,
    abbreviateSynopsis = true,
    scope = ScopeType.INHERIT,
    mixinStandardHelpOptions = true)
public final class Main extends LocalGameCommand {
  private static final Map<String, Supplier<Object>> SUBCOMMANDS = new LinkedHashMap<>();

  static {
    SUBCOMMANDS.put("2p", TwoPlayerCommand::new);
    SUBCOMMANDS.put("trios", TriosCommand::new);
    SUBCOMMANDS.put("join", GuestCommand.Join::new);
    SUBCOMMANDS.put("watch", GuestCommand.Watch::new);
    SUBCOMMANDS.put("replay", ReplayCommand::new);
    SUBCOMMANDS.put("review", ReviewCommand::new);
    SUBCOMMANDS.put("puzzle", PuzzleCommand::new);
    SUBCOMMANDS.put("register", RegisterCommand::new);
    SUBCOMMANDS.put("ratings", RatingsCommand::new);
    SUBCOMMANDS.put("tournament", TournamentCommand::new);
    SUBCOMMANDS.put("player", PlayerCommand::new);
    SUBCOMMANDS.put("host", HostCommand::new);
    SUBCOMMANDS.put("serve", ServeCommand::new);
    SUBCOMMANDS.put("copy-store", CopyStoreCommand::new);
    SUBCOMMANDS.put("load", LoadCommand::new);
    SUBCOMMANDS.put("analyze", AnalyzeCommand::new);
    SUBCOMMANDS.put("solve", SolveCommand::new);
    SUBCOMMANDS.put("match", MatchCommand::new);
    SUBCOMMANDS.put("brain", BrainCommand::new);
    SUBCOMMANDS.put("bench", BenchCommand::new);
    SUBCOMMANDS.put("train", TrainCommand::new);
    SUBCOMMANDS.put("tune", TuneCommand::new);
    SUBCOMMANDS.put("completion", CompletionCommand::new);
  }

  public static void main(String[] args) {
    LibrarySettings.prepare();
    System.exit(commandLine(args).execute(args));
  }

  /** Reading a command's options takes time, so only the commands that may be needed are added. */
  public static CommandLine commandLine(String... args) {
    if (args.length > 0 && SUBCOMMANDS.containsKey(args[0])) {
      return withSubcommands(Set.of(args[0]));
    }
    boolean mayList = Stream.of(args).anyMatch(arg -> arg.equals("--help") || arg.equals("-h"));
    return mayList ? wholeCommandLine() : withSubcommands(Set.of());
  }

  public static CommandLine wholeCommandLine() {
    return GroupedHelp.applyTo(withSubcommands(SUBCOMMANDS.keySet()));
  }

  private static CommandLine withSubcommands(Set<String> names) {
    CommandLine cli = new CommandLine(new Main());
    for (String name : names) {
      cli.addSubcommand(name, requireNonNull(SUBCOMMANDS.get(name)).get());
    }
    return cli.setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setOut(new PrintWriter(System.out, true, UTF_8))
        .setErr(new PrintWriter(System.err, true, UTF_8))
        .registerConverter(Size.class, explained(Sizes::parse))
        .registerConverter(TimeControl.class, explained(TimeControl::parse))
        .registerConverter(Address.class, explained(Address::parse))
        .setParameterExceptionHandler(Main::wrongCall)
        .setExecutionExceptionHandler((failure, command, parsed) -> failed(failure, command));
  }

  private static int wrongCall(ParameterException wrong, String[] args) {
    CommandLine command = wrong.getCommandLine();
    boolean stray =
        wrong instanceof CommandLine.UnmatchedArgumentException unmatched
            && !unmatched.isUnknownOption()
            && command.getParent() == null;
    command
        .getErr()
        .println(
            stray
                ? "The first word must be an option or a command: "
                    + String.join(", ", SUBCOMMANDS.keySet())
                : Printable.of(
                    String.valueOf(wrong.getMessage())
                        .replaceAll("(?i)(password=)[^&'\\s]*", "$1***")));
    command.getErr().println("Try: " + command.getCommandSpec().qualifiedName() + " --help");
    return Failure.WRONG_CALL;
  }

  private static int failed(Exception failure, CommandLine command) {
    boolean foreseen =
        failure instanceof Failure
            || failure instanceof BadFileException
            || failure instanceof StoreException;
    command.getErr().println(foreseen ? failure.getMessage() : "nmk has failed: " + failure);
    if (failure instanceof Failure known) {
      return known.status();
    }
    return failure instanceof BadFileException ? Failure.WRONG_CALL : Failure.GENERAL;
  }

  @Override
  protected Settings.Against opponent() {
    return Settings.Against.COMPUTER;
  }
}
