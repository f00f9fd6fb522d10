package nmk.server.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nmk.protocol.message.Card;
import nmk.protocol.message.Cell;
import nmk.protocol.message.PastGame;
import nmk.protocol.message.Player;
import nmk.protocol.message.Result;
import nmk.protocol.message.Settings;
import nmk.protocol.message.Setup;
import nmk.protocol.message.Size;
import nmk.protocol.message.Stats;
import nmk.protocol.message.Summary;
import nmk.server.journal.Entry;
import nmk.server.journal.SavedRoom;
import nmk.server.journal.Sitting;
import nmk.server.journal.Sitting.Occupant;
import nmk.server.journal.Store;

/**
 * Entries as a room would write them. The fixture was written from these: add, but do not change.
 */
public final class Samples {
  public static final String ORIGIN = "192.0.2.1";
  public static final long ENDED = 1_800_000_000;
  public static final Settings PUBLIC =
      new Settings(Settings.Against.HUMAN, 3, 1000, null, false, null, 1, null);
  public static final Settings PRIVATE = PUBLIC.hiding(true);
  public static final Setup SETUP = new Setup.Nmk(new Size(15, 15, 5));
  public static final Occupant ANN = new Occupant("Ann 'Ω' \"🙂\"", "1f".repeat(32));
  public static final Occupant BOB = new Occupant("Bob", "2e".repeat(32));

  private Samples() {}

  public static Sitting sitting(long serial, int game, Settings settings, Occupant... occupants) {
    Stats earlier = new Stats(game - 1, List.of(game - 1, 0), 0, 0);
    return new Sitting(
        "R" + serial,
        serial,
        ORIGIN,
        SETUP,
        settings,
        game,
        -serial,
        null,
        null,
        null,
        List.of(occupants),
        earlier,
        null);
  }

  public static Sitting playing(long serial) {
    return sitting(serial, 1, PUBLIC, ANN, BOB);
  }

  public static Entry.Moved move(int ply) {
    return new Entry.Moved(ply, new Cell(ply * 7 % 225 / 15, ply * 7 % 15), null);
  }

  public static List<Entry.Moved> moves(int count) {
    return IntStream.rangeClosed(1, count).mapToObj(Samples::move).toList();
  }

  public static Entry[] longRoom(long serial) {
    return new SavedRoom(playing(serial), moves(9800)).entries().toArray(Entry[]::new);
  }

  /** A room of Three Trios with about as many cards as a request can hold. */
  public static Sitting manyCards(long serial) {
    List<Card> cards =
        IntStream.range(0, 2000).mapToObj(i -> new Card("c" + i, 1, 2, 3, 4)).toList();
    Setup setup = new Setup.Trios(List.of("CCC"), cards, List.of(), true);
    Sitting s = playing(serial);
    return new Sitting(
        s.code(),
        serial,
        ORIGIN,
        setup,
        PUBLIC,
        1,
        0,
        null,
        null,
        null,
        s.occupants(),
        s.earlier(),
        null);
  }

  public static Entry.Finished finished(Sitting s, List<Entry.Moved> moves, long ended) {
    Result result = Result.of(1, Result.Reason.RESIGN);
    Sitting over =
        new Sitting(
            s.code(),
            s.serial(),
            s.origin(),
            s.setup(),
            s.settings(),
            s.game(),
            s.deal(),
            null,
            null,
            s.tournament(),
            s.occupants(),
            s.earlier(),
            new Sitting.End(result, null));
    List<Player> players =
        List.of(new Player(1, ANN.name(), "X", false), new Player(2, BOB.name(), "O", false));
    PastGame listing =
        new PastGame(
            s.code(),
            s.game(),
            Summary.of(s.setup()),
            null,
            players,
            moves.size(),
            1,
            result.reason(),
            ended);
    return new Entry.Finished(new SavedRoom(over, moves), listing);
  }

  public static Entry.Finished finished(Sitting sitting) {
    return finished(sitting, moves(9), ENDED);
  }

  public static CompletableFuture<Boolean> send(Store store, String room, Entry... entries) {
    CompletableFuture<Boolean> written = new CompletableFuture<>();
    store.write(room, List.of(entries), written::complete);
    return written;
  }

  public static void write(Store store, String room, Entry... entries) {
    assertThat(send(store, room, entries).join()).isTrue();
  }

  /** Writes the games side by side, each in a room that closes at once. */
  public static void archive(Store store, Stream<Entry.Finished> games) {
    List<CompletableFuture<Boolean>> answers = new ArrayList<>();
    games.forEach(game -> {
      Sitting sitting = game.game().sitting();
      answers.add(
          send(
              store,
              sitting.code(),
              new Entry.Began(playing(sitting.serial())),
              game,
              new Entry.Closed()));
    });
    assertThat(answers).allMatch(CompletableFuture::join);
  }
}
