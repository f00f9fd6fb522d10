package nmk.server.ai.nmk.train;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import nmk.protocol.files.BadFileException;
import nmk.server.ai.nmk.eval.Weights;
import nmk.server.ai.nmk.eval.WeightsFile;

/**
 * Learns the weights from nothing, in rounds: the engine plays itself, and is then fitted to its
 * newest games. The games are kept in a file, from which training can go on.
 */
public final class Training implements AutoCloseable {
  private static final int HELD_OUT = 25;
  private static final float RATE = 0.0015f;

  /** No more than these are lost if training is interrupted. */
  private static final int GAMES_A_WRITE = 200;

  private final SelfPlayFile gameFile;
  private final Path weightFile;
  private final int window;
  private final long seed;
  private final SplittableRandom random;
  private final Learner learner;
  private final List<TrainingExample> examples = new ArrayList<>();
  private final List<TrainingExample> heldOut = new ArrayList<>();
  private Weights weights;
  private int games;

  /** {@code window} is how many of the newest positions are learned from. */
  public Training(Path gameFile, Path weightFile, int window, long seed)
      throws IOException, BadFileException {
    checkReplaceable(weightFile, gameFile);
    this.weightFile = weightFile;
    this.window = window;
    this.seed = seed;
    random = new SplittableRandom(seed);
    learner = new Learner(random);
    weights = Weights.of(learner.toNumbers());
    this.gameFile = new SelfPlayFile(gameFile);
  }

  /** A name is easily mistyped or in the wrong place, and what it replaces took hours to make. */
  private static void checkReplaceable(Path weightFile, Path gameFile)
      throws IOException, BadFileException {
    for (Path file : List.of(gameFile, weightFile)) {
      Path folder = file.toAbsolutePath().getParent();
      if (folder == null || !Files.isDirectory(folder) || !Files.isWritable(folder)) {
        throw new BadFileException(file.toString(), "its folder is missing or cannot be written");
      }
    }
    String name = weightFile.toString();
    if (!WeightsFile.mayReplace(weightFile)) {
      throw new BadFileException(
          name, "this exists and holds no weights; name the games first, and then the weights");
    }
    if (weightFile.toAbsolutePath().normalize().equals(gameFile.toAbsolutePath().normalize())) {
      throw new BadFileException(name, "the games and the weights need a file each");
    }
    if (hasContent(weightFile) && !hasContent(gameFile)) {
      throw new BadFileException(
          name,
          "these weights would be lost, since "
              + gameFile
              + " has no games to learn them from again; choose another name");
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
    (++games % HELD_OUT == 0 ? heldOut : examples).addAll(TrainingExample.of(game, weights));
    if (examples.size() > window + window / 10) {
      examples.subList(0, examples.size() - window).clear();
      heldOut.subList(0, Math.max(0, heldOut.size() - window / HELD_OUT)).clear();
    }
  }

  /** Goes over the positions so many times, writes the weights, and says how well they fit. */
  public String fit(double passes) throws IOException {
    long draws = (long) (passes * examples.size());
    // Weights that have learned nothing must not replace those of an earlier run.
    if (draws > 0) {
      learner.fit(examples, draws, RATE, random);
      short[] numbers = learner.toNumbers();
      WeightsFile.write(weightFile, numbers);
      weights = Weights.of(numbers);
    }
    String counts = games + " games, " + examples.size() + " positions in use";
    if (heldOut.isEmpty()) {
      return counts;
    }
    Learner.Loss loss = learner.loss(heldOut);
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
