package nmk.server.support;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.SocketException;
import java.net.SocketTimeoutException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Two clients who play game after game in one room, and hold the server to all that they saw. */
public final class Rivals {
  private static final int SIDE = 15;

  private final Supplier<InetSocketAddress> servers;
  private final int seed;
  private final String room;
  private final List<String> tokens = new ArrayList<>();

  /** The number of moves, and the winner, of each finished game. */
  private final List<Integer> lengths = new ArrayList<>();

  private final List<Integer> winners = new ArrayList<>();
  private List<Wire> seats;
  private int game = 1;
  private int ply;
  private int turn;

  public Rivals(Supplier<InetSocketAddress> servers, int seed) throws IOException {
    this.servers = servers;
    this.seed = seed;
    try (Wire one = dial();
        Wire two = dial()) {
      one.send("{'type':'create','opponent':'human','rows':15,'cols':15,'k':5}");
      JsonObject created = until(one, "joined");
      room = created.get("room").getAsString();
      tokens.add(created.get("token").getAsString());
      two.send("{'type':'join','room':'" + room + "'}");
      tokens.add(until(two, "joined").get("token").getAsString());
    }
  }

  /** Does the job in all rooms at once, and fails as soon as one does. */
  public static CompletableFuture<Void> inEach(
      Collection<Rivals> rooms, Executor threads, Consumer<Rivals> job) {
    CompletableFuture<?>[] jobs =
        rooms.stream()
            .map(room -> CompletableFuture.runAsync(() -> job.accept(room), threads))
            .toArray(CompletableFuture<?>[]::new);
    CompletableFuture<Void> all = CompletableFuture.allOf(jobs);
    for (CompletableFuture<?> one : jobs) {
      var _ =
          one.whenComplete((done, failure) -> {
            if (failure != null) {
              all.completeExceptionally(failure);
            }
          });
    }
    return all;
  }

  public int games() {
    return lengths.size();
  }

  public int moves() {
    return lengths.stream().mapToInt(length -> length).sum();
  }

  /** Returns when it is cut off, refused for now, or no longer wanted. */
  public void play(BooleanSupplier wanted, Runnable afterMove) {
    try (Wire one = dial();
        Wire two = dial()) {
      resume(one, two);
      finishGame(afterMove);
      while (wanted.getAsBoolean()) {
        rematch();
        finishGame(afterMove);
      }
    } catch (SocketException | SocketTimeoutException | EOFException cutOff) {
      seats = null;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** As patient as the console. */
  private Wire dial() throws IOException {
    Wire wire = new Wire(servers.get());
    wire.socket.setSoTimeout(10_000);
    return wire;
  }

  public void finishAndCheckEveryGame() {
    try (Wire one = dial();
        Wire two = dial()) {
      resume(one, two);
      finishGame(() -> {});
      for (int number = 1; number <= game; number++) {
        one.send("{'type':'record','room':'" + room + "','game':" + number + "}");
        JsonObject record = until(one, "recorded");
        assertThat(record.getAsJsonArray("moves").asList().stream().map(Rivals::cell))
            .containsExactlyElementsOf(plan(number).subList(0, lengths.get(number - 1)));
        assertThat(number(record.get("result"), "winner")).isEqualTo(winners.get(number - 1));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The server may be one step ahead, by a write whose answer was cut off, but never behind. */
  private void resume(Wire one, Wire two) throws IOException {
    seats = List.of(one, two);
    for (int seat = 0; seat < 2; seat++) {
      String request =
          "{'type':'resume','room':'%s','token':'%s'}".formatted(room, tokens.get(seat));
      seats.get(seat).send(request);
      JsonObject state = until(seats.get(seat), "state");
      if (games() == game && !state.has("result")) {
        game++;
        ply = 0;
      }
      assertThat(number(state, "ply")).as("moves in game %d", game).isBetween(ply, ply + 1);
      ply = number(state, "ply");
      turn = number(state, "turn");
      JsonArray rows = state.getAsJsonArray("board");
      for (int i = 0; i < ply; i++) {
        int cell = plan(game).get(i);
        assertThat(rows.get(cell / SIDE).getAsString().charAt(cell % SIDE))
            .isEqualTo("XO".charAt(i % 2));
      }
      if (state.has("result") && games() < game) {
        ended(state.getAsJsonObject("result"));
      }
      checkScore(state);
    }
  }

  private void finishGame(Runnable afterMove) throws IOException {
    List<Integer> plan = plan(game);
    while (turn != 0) {
      Wire mover = seats.get(turn - 1);
      Wire other = seats.get(2 - turn);
      mover.move(plan.get(ply) / SIDE, plan.get(ply) % SIDE);
      JsonObject moved = nextMove(mover, ply);
      assertThat(number(moved, "ply")).isEqualTo(++ply);
      turn = number(moved, "turn");
      afterMove.run();
      assertThat(nextMove(other, ply - 1)).isEqualTo(moved);
      if (turn == 0) {
        ended(until(mover, "over"));
      }
    }
  }

  /** One that was on its way at a break may come between the two seats' resumes. */
  private static JsonObject nextMove(Wire wire, int known) throws IOException {
    JsonObject moved = until(wire, "moved");
    return number(moved, "ply") == known ? until(wire, "moved") : moved;
  }

  private void ended(JsonObject over) {
    lengths.add(ply);
    winners.add(number(over, "winner"));
    checkScore(over);
  }

  private void checkScore(JsonObject event) {
    JsonObject stats = event.getAsJsonObject("stats");
    assertThat(number(stats, "games")).isEqualTo(games());
    assertThat(stats.getAsJsonArray("wins").asList().stream().map(JsonElement::getAsInt))
        .containsExactly(Collections.frequency(winners, 1), Collections.frequency(winners, 2));
  }

  private void rematch() throws IOException {
    seats.get(0).send("{'type':'again'}");
    until(seats.get(1), "offered");
    seats.get(1).send("{'type':'again'}");
    turn = number(until(seats.get(1), "state"), "turn");
    game++;
    ply = 0;
  }

  /** The cells of that game, in the order in which they are played. */
  private List<Integer> plan(int number) {
    List<Integer> cells = new ArrayList<>(IntStream.range(0, SIDE * SIDE).boxed().toList());
    Collections.shuffle(cells, new Random(1_000_003L * seed + number));
    return cells;
  }

  private static JsonObject until(Wire wire, String type) throws IOException {
    for (String line = wire.line(); line != null; line = wire.line()) {
      JsonObject event = JsonParser.parseString(line).getAsJsonObject();
      if (line.contains("\"code\":\"unavailable\"")) {
        break;
      }
      assertThat(event.get("type").getAsString()).as(line).isNotEqualTo("error");
      if (event.get("type").getAsString().equals(type)) {
        return event;
      }
    }
    throw new EOFException();
  }

  private static int cell(JsonElement move) {
    return number(move, "row") * SIDE + number(move, "col");
  }

  private static int number(JsonElement object, String field) {
    return object.getAsJsonObject().get(field).getAsInt();
  }
}
