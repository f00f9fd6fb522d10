package nmk.server.ai.nmk.train;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import nmk.protocol.files.BadFileException;
import nmk.server.ai.nmk.eval.Weights;
import nmk.server.ai.nmk.eval.WeightsFile;
import nmk.server.ai.nmk.learn.Learner;

/**
 * Learns the weights in rounds: the engine plays itself, and is then fitted to its newest games.
 * Training can go on later from the two files that it writes.
 */
public final class Training implements AutoCloseable {
  private static final int HELD_OUT = 25;

  /** Enough to measure the loss by. */
  private static final int MOST_HELD_OUT_GAMES = 1500;

  /** No more than these are lost if training is interrupted. */
  private static final int GAMES_A_WRITE = 200;

  private final SelfPlayFile gameFile;
  private final Path weightFile;
  private final int window;
  private final long seed;
  private final SplittableRandom random;
  private final boolean fromNothing;
  private final Learner learner;
  private final Deque<SelfPlayGame> inUse = new ArrayDeque<>();
  private final Deque<SelfPlayGame> heldOut = new ArrayDeque<>();
  private Weights weights;
  private int games;
  private long positions;

  /** {@code window} is how many of the newest positions are learned from. */
  public Training(Path gameFile, Path weightFile, int window, long seed)
      throws IOException, BadFileException {
    checkPlaces(weightFile, gameFile);
    this.weightFile = weightFile;
    this.window = window;
    this.seed = seed;
    random = new SplittableRandom(seed);
    fromNothing = !hasContent(weightFile);
    learner = fromNothing ? new Learner(random) : new Learner(WeightsFile.readNumbers(weightFile));
    weights = Weights.of(learner.toNumbers());
    this.gameFile = new SelfPlayFile(gameFile);
  }

  private static void checkPlaces(Path weightFile, Path gameFile) throws BadFileException {
    for (Path file : List.of(gameFile, weightFile)) {
      Path folder = file.toAbsolutePath().getParent();
      if (folder == null || !Files.isDirectory(folder) || !Files.isWritable(folder)) {
        throw new BadFileException(file.toString(), "its folder is missing or cannot be written");
      }
    }
    if (weightFile.toAbsolutePath().normalize().equals(gameFile.toAbsolutePath().normalize())) {
      throw new BadFileException(
          weightFile.toString(), "the games and the weights need a file each");
    }
  }

  private static boolean hasContent(Path file) throws IOException {
    return Files.exists(file) && Files.size(file) > 0;
  }

  /**
   * Takes in the games that the file holds already, and returns how many of its bytes are damaged.
   */
  public long readGames() throws IOException, BadFileException {
    return gameFile.readAll(this::keep);
  }

  public boolean startsFromNothing() {
    return fromNothing;
  }

  public boolean hasGames() {
    return games > 0;
  }

  /** What has been learned so far. */
  public Weights weights() {
    return weights;
  }

  /** Plays so many games on so many threads, and keeps them. */
  public void play(int count, SelfPlaySettings settings, int threads) throws IOException {
    for (int left = count; left > 0; left -= GAMES_A_WRITE) {
      // By its number, so that a later run with the same seed adds new games and not the same ones.
      IntStream numbers = IntStream.range(games, games + Math.min(left, GAMES_A_WRITE));
      List<SelfPlayGame> played =
          numbers
              .boxed()
              .gather(
                  Gatherers.mapConcurrent(
                      threads, number -> new SelfPlay(settings, seed, number).play()))
              .toList();
      gameFile.append(played);
      played.forEach(this::keep);
    }
  }

  private void keep(SelfPlayGame game) {
    if (++games % HELD_OUT == 0) {
      heldOut.add(game);
      if (heldOut.size() > MOST_HELD_OUT_GAMES) {
        heldOut.remove();
      }
      return;
    }
    inUse.add(game);
    positions += game.positions();
    while (positions > window) {
      positions -= inUse.remove().positions();
    }
  }

  /** Goes over the positions so many times, writes the weights, and says how well they fit. */
  public String fit(double passes, float rate) throws IOException {
    long draws = (long) (passes * positions);
    // Weights that have learned nothing must not replace those of an earlier run.
    if (draws > 0) {
      learner.fit(Examples.shuffled(List.copyOf(inUse), random), draws, rate);
      short[] numbers = learner.toNumbers();
      WeightsFile.write(weightFile, numbers);
      weights = Weights.of(numbers);
    }
    String counts = games + " games, " + positions + " positions in use";
    if (heldOut.isEmpty()) {
      return counts;
    }
    SplittableRandom fixed = new SplittableRandom(0);
    Learner.Loss loss =
        learner.loss(heldOut.stream().flatMap(game -> Examples.of(game, fixed).stream()).toList());
    return String.format(
        Locale.ROOT,
        "%s; held-out loss %.4f (value), %.3f (moves)",
        counts,
        loss.value(),
        loss.policy());
  }

  @Override
  public void close() throws IOException {
    gameFile.close();
  }
}
