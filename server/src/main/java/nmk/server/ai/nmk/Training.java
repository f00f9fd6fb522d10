package nmk.server.ai.nmk;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nmk.server.ai.nmk.SelfPlay.Turn;

/**
 * Learns the weights from nothing, in rounds: the engine plays itself, and is then fitted to its
 * newest games. The games are kept in a file, a line each, from which training can go on.
 */
public final class Training {
  private static final int HELD_OUT = 25;
  private static final float RATE = 0.0015f;

  private final Path gameFile;
  private final int window;
  private final SplittableRandom random;
  private final Learner learner;
  private final List<Example> examples = new ArrayList<>();
  private final List<Example> heldOut = new ArrayList<>();
  private Weights weights;
  private int games;

  /** {@code window} is how many of the newest positions are learned from. */
  public Training(Path gameFile, int window, long seed) throws IOException {
    this.gameFile = gameFile;
    this.window = window;
    random = new SplittableRandom(seed);
    learner = new Learner(random);
    weights = Weights.of(learner.toFile());
    if (Files.exists(gameFile)) {
      try (Stream<String> lines = Files.lines(gameFile)) {
        lines.map(Training::parse).forEach(this::keep);
      }
    }
  }

  /** Plays so many games on so many threads, at about so many nodes a move. */
  public void play(int count, int nodes, int threads) throws IOException {
    List<SelfPlay> players =
        Stream.generate(() -> new SelfPlay(weights, nodes, random.split())).limit(threads).toList();
    List<List<Turn>> played =
        players.parallelStream()
            .flatMap(player -> Stream.generate(player::play).limit(count / threads))
            .toList();
    Files.write(
        gameFile,
        played.stream().map(Training::format).toList(),
        StandardOpenOption.CREATE,
        StandardOpenOption.APPEND);
    played.forEach(this::keep);
  }

  private void keep(List<Turn> game) {
    (++games % HELD_OUT == 0 ? heldOut : examples).addAll(Example.of(game, weights));
    if (examples.size() > window + window / 10) {
      examples.subList(0, examples.size() - window).clear();
      heldOut.subList(0, Math.max(0, heldOut.size() - window / HELD_OUT)).clear();
    }
  }

  /** Goes over the positions so many times, writes the weights, and says how well they fit. */
  public String fit(double passes, Path weightFile) throws IOException {
    learner.fit(examples, (long) (passes * examples.size()), RATE, random);
    byte[] file = learner.toFile();
    Files.write(weightFile, file);
    weights = Weights.of(file);
    Learner.Loss loss = learner.loss(heldOut);
    return String.format(
        Locale.ROOT,
        "%d games, %d positions in use; held-out loss %.4f (value), %.3f (moves)",
        games,
        examples.size(),
        loss.value(),
        loss.policy());
  }

  private static String format(List<Turn> game) {
    return game.stream()
        .map(turn -> turn.played() + " " + turn.best() + " " + turn.score())
        .collect(Collectors.joining(" "));
  }

  private static List<Turn> parse(String line) {
    int[] numbers = Stream.of(line.split(" ", -1)).mapToInt(Integer::parseInt).toArray();
    return IntStream.range(0, numbers.length / 3)
        .mapToObj(i -> new Turn(numbers[3 * i], numbers[3 * i + 1], numbers[3 * i + 2]))
        .toList();
  }
}
