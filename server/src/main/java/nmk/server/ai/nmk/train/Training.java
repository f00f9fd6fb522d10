package nmk.server.ai.nmk.train;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nmk.protocol.files.BadFileException;
import nmk.server.ai.nmk.eval.Weights;
import nmk.server.ai.nmk.train.SelfPlay.Turn;

/**
 * Learns the weights from nothing, in rounds: the engine plays itself, and is then fitted to its
 * newest games. The games are kept in a file, from which training can go on.
 */
public final class Training {
  private static final int HELD_OUT = 25;
  private static final float RATE = 0.0015f;

  private final SelfPlayFile gameFile;
  private final Path weightFile;
  private final int window;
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
    this.gameFile = new SelfPlayFile(gameFile);
    this.weightFile = weightFile;
    this.window = window;
    random = new SplittableRandom(seed);
    learner = new Learner(random);
    weights = Weights.of(learner.toFile());
    this.gameFile.forEach(this::keep);
  }

  /** The two files are easily named in the wrong order, and the games take hours to play again. */
  private static void checkReplaceable(Path weightFile, Path gameFile)
      throws IOException, BadFileException {
    long bytes = Files.exists(weightFile) ? Files.size(weightFile) : 0;
    if (bytes != 0 && bytes != Short.BYTES * Weights.LENGTH) {
      throw new BadFileException(
          weightFile.toString(), "this exists and holds no weights; choose another name");
    }
    if (weightFile.toAbsolutePath().normalize().equals(gameFile.toAbsolutePath().normalize())) {
      throw new BadFileException(
          weightFile.toString(), "the games and the weights need a file each");
    }
  }

  /** Plays so many games on so many threads, at about so many nodes a move. */
  public void play(int count, int nodes, int threads) throws IOException {
    List<SelfPlay> players =
        Stream.generate(() -> new SelfPlay(weights, nodes, random.split())).limit(threads).toList();
    List<List<Turn>> played =
        IntStream.range(0, threads)
            .boxed()
            .parallel()
            .flatMap(i -> Stream.generate(players.get(i)::play).limit((count + i) / threads))
            .toList();
    gameFile.append(played);
    played.forEach(this::keep);
  }

  private void keep(List<Turn> game) {
    (++games % HELD_OUT == 0 ? heldOut : examples).addAll(TrainingExample.of(game, weights));
    if (examples.size() > window + window / 10) {
      examples.subList(0, examples.size() - window).clear();
      heldOut.subList(0, Math.max(0, heldOut.size() - window / HELD_OUT)).clear();
    }
  }

  /** Goes over the positions so many times, writes the weights, and says how well they fit. */
  public String fit(double passes) throws IOException {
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
}
