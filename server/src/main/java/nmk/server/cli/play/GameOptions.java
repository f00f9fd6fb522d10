package nmk.server.cli.play;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import nmk.client.Failure;
import nmk.protocol.files.BadFileException;
import nmk.protocol.files.CardFile;
import nmk.protocol.files.GridFile;
import nmk.protocol.files.TextFile;
import nmk.protocol.message.Card;
import nmk.protocol.message.Layouts;
import nmk.protocol.message.Rules;
import nmk.protocol.message.Setup;
import nmk.protocol.message.Size;
import nmk.protocol.message.Variant;
import nmk.server.cli.options.BoardOptions;
import nmk.server.cli.options.RulesOption;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Which game is played, and on what. */
final class GameOptions {
  /** This many fit in a request whatever their names, and are more than any grid needs. */
  private static final int MOST_CARDS_SENT = 600;

  @Mixin private final BoardOptions board = new BoardOptions();
  @Mixin private final RulesOption chosenRules = new RulesOption();

  @Option(
      names = "--game",
      paramLabel = "nmk|trios",
      description = "K in a row (the default), or Three Trios.")
  private @Nullable String game;

  @Option(
      names = "--grid",
      paramLabel = "FILE",
      description =
          "Three Trios: a grid file, or bridge, checkerboard, diamond or field (default: 3x3).")
  private @Nullable Path grid;

  @Option(names = "--cards", paramLabel = "FILE", description = "Three Trios: a deck.")
  private @Nullable Path cards;

  @Option(names = "--no-shuffle", description = "Three Trios: deals the deck as it lies.")
  private boolean noShuffle;

  /** The game for a server's rooms that name none. */
  Size size() throws BadFileException {
    return board.size();
  }

  /** The board for a saved game that names none. It is not taken from {@code init}. */
  Size boardOfMoves() {
    return board.typed().orElse(Size.GOMOKU);
  }

  /** Those of K in a row that are asked for. */
  Rules rules() throws Failure {
    return hasTriosRules() ? new Rules(chosenRules.isExact(), null) : chosenRules.rules();
  }

  private boolean hasTriosRules() throws Failure {
    return chosenRules.variants().stream().anyMatch(Variant::isForTrios);
  }

  /** An option that would choose a part of the game otherwise than {@code chosen} has. */
  Optional<String> optionAgainst(Setup chosen) throws Failure {
    if (game != null && !game.equals(chosen instanceof Setup.Nmk ? "nmk" : "trios")) {
      return Optional.of("--game");
    }
    Optional<String> forTrios = triosOption();
    return board
        .optionAgainst(chosen instanceof Setup.Nmk nmk ? nmk.size() : null)
        .or(() -> forTrios);
  }

  /** One that is given, of those that only Three Trios has. */
  private Optional<String> triosOption() throws Failure {
    return Stream.of(
            Map.entry("--grid", grid != null),
            Map.entry("--cards", cards != null),
            Map.entry("--rules", hasTriosRules()),
            Map.entry("--no-shuffle", noShuffle))
        .filter(Map.Entry::getValue)
        .map(Map.Entry::getKey)
        .findFirst();
  }

  /**
   * {@code usual} is the game if no option says otherwise. A {@code remote} server chooses the
   * board if nothing here does.
   */
  Setup setup(String usual, @Nullable Long seed, boolean remote) throws BadFileException, Failure {
    boolean forTrios = triosOption().isPresent();
    String chosen = game != null ? game : forTrios ? "trios" : usual;
    if (chosen.equals("nmk") && !forTrios) {
      Size usualBoard = remote ? null : chosenRules.rules().usualBoard(Size.TIC_TAC_TOE);
      Size size = board.chosenSize().orElse(usualBoard);
      return new Setup.Nmk(size, size == null ? chosenRules.rules() : chosenRules.on(size));
    }
    boolean forNmk =
        board.isGiven()
            || chosenRules.isExact()
            || !chosenRules.variants().stream().allMatch(Variant::isForTrios);
    if (chosen.equals("trios") && !forNmk) {
      return trios(seed);
    }
    throw new Failure(
        Failure.WRONG_CALL,
        "--game is nmk, with --board, --init, --exact and the rules renju, caro and swap2, or trios, with --grid, --cards, --no-shuffle and the other rules.");
  }

  private Setup trios(@Nullable Long seed) throws BadFileException, Failure {
    List<String> cells = grid == null ? Layouts.USUAL_GRID : GridFile.read(grid);
    List<Card> deck = cards == null ? null : CardFile.parse(TextFile.read(cards), cells);
    if (deck != null && deck.size() > MOST_CARDS_SENT) {
      deck = new ArrayList<>(deck);
      if (!noShuffle) {
        Collections.shuffle(deck, seed == null ? new Random() : new Random(seed));
      }
      deck = deck.subList(0, MOST_CARDS_SENT);
    }
    return new Setup.Trios(cells, deck, chosenRules.variants(), !noShuffle);
  }
}
