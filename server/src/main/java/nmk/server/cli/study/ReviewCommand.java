package nmk.server.cli.study;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import nmk.client.Failure;
import nmk.protocol.files.Transcript;
import nmk.protocol.json.Codec;
import nmk.protocol.message.Event;
import nmk.protocol.message.GameRecord;
import nmk.protocol.message.Request;
import nmk.protocol.message.Setup;
import nmk.protocol.message.Size;
import nmk.server.ai.coach.Reviewer;
import nmk.server.cli.options.OptionChecks;
import nmk.server.cli.replay.GameFileOptions;
import nmk.server.cli.serve.Games;
import nmk.server.cli.serve.RoomDefaults;
import nmk.server.study.Tutor;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Goes through a saved game with the computer. */
@Command(
    name = "review",
    description = "Finds the mistakes in a saved game, and lets you try other moves.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
public final class ReviewCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(
      arity = "0..1",
      paramLabel = "FILE",
      description = "A saved game. Without one, you get an empty board to analyse on.")
  private @Nullable Path file;

  @Mixin private final GameFileOptions options = new GameFileOptions();

  @Option(names = "--json", description = "Prints a line of JSON for each move, and ends.")
  private boolean json;

  @Mixin private final StudyConsole console = new StudyConsole();

  @Override
  public Integer call() throws Exception {
    GameRecord game = file == null ? emptyBoard() : options.read(file).record();
    Request.Review request = OptionChecks.checked("", () -> Request.Review.of(game));
    if (json) {
      List<Event.Reviewed> verdicts = new ArrayList<>();
      new Tutor(new Games(RoomDefaults.PLAIN))
          .review(request, Reviewer.USUAL_NODES, verdicts::add, () -> false);
      verdicts.sort(Comparator.comparingInt(Event.Reviewed::ply));
      verdicts.forEach(move -> spec.commandLine().getOut().println(Codec.write(move)));
    } else {
      console.run(dialogue -> dialogue.review(game));
    }
    return 0;
  }

  private GameRecord emptyBoard() throws Failure {
    if (json) {
      throw new Failure(Failure.WRONG_CALL, "--json needs a saved game to review.");
    }
    Size size = requireNonNullElse(options.board(), Size.GOMOKU);
    Setup.Nmk setup = new Setup.Nmk(size, options.rules().on(size));
    return new Transcript(setup, 1, Transcript.UNNAMED, List.of(), /* result= */ null).toRecord();
  }
}
