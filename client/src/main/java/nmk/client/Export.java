package nmk.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import nmk.protocol.files.BadFileException;
import nmk.protocol.files.SavedGame;
import nmk.protocol.files.WholeFile;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Event;
import nmk.protocol.message.Event.Refused;
import nmk.protocol.message.Request;
import nmk.protocol.message.Request.Export.Sheet;
import nmk.protocol.message.RoomCodes;
import nmk.protocol.message.Table;
import org.jspecify.annotations.Nullable;

/** Saves a tournament in a folder: its table and its results as CSV, and each finished game. */
final class Export {
  private final Console console;
  private final Address server;
  private final String code;

  Export(Console console, Address server, String code) {
    this.console = console;
    this.server = server;
    this.code = code;
  }

  /** Returns what to tell the organizer. */
  String to(String name) throws InterruptedException {
    try (Inquiry inquiry = new Inquiry(console, server)) {
      Path folder =
          Files.createDirectories(Visit.typedPath(name.isEmpty() ? "tournament-" + code : name));
      Event.Tournament table = standings(inquiry, null);
      // One table lists only the latest games of a large tournament.
      List<Table.Pair> games = new ArrayList<>();
      for (int round = 1; round <= table.round(); round++) {
        games.addAll(standings(inquiry, round).games());
      }
      write(folder.resolve("table.csv"), sheet(inquiry, Sheet.TABLE));
      write(folder.resolve("results.csv"), sheet(inquiry, Sheet.RESULTS));
      int saved = 0;
      for (Table.Pair game : games) {
        saved += save(inquiry, game, folder) ? 1 : 0;
      }
      return "Saved table.csv, results.csv and %s of %s games in %s."
          .formatted(saved, games.size(), folder.toAbsolutePath());
    } catch (Failure | BadFileException | InvalidPathException e) {
      return "The export has failed: " + e.getMessage();
    } catch (IOException e) {
      return "The export has failed, because a file or its folder cannot be written: "
          + e.getMessage();
    }
  }

  private Event.Tournament standings(Inquiry inquiry, @Nullable Integer round)
      throws Failure, InterruptedException {
    return inquiry.ask(
        new Request.Standings(code, round, /* follow= */ false), Event.Tournament.class);
  }

  private String sheet(Inquiry inquiry, Sheet sheet) throws Failure, InterruptedException {
    StringBuilder text = new StringBuilder();
    Integer after = null;
    do {
      Event.Exported part =
          inquiry.ask(new Request.Export(code, sheet, after), Event.Exported.class);
      text.append(part.text());
      after = part.next();
    } while (after != null);
    return text.toString();
  }

  /** A game has no record if it was never begun, or if the server no longer keeps it. */
  private static boolean save(Inquiry inquiry, Table.Pair game, Path folder)
      throws Failure, InterruptedException, BadFileException {
    String room = game.room();
    if (room == null || game.winner() == null || !RoomCodes.looksLikeOne(room)) {
      return false;
    }
    Event answer = inquiry.ask(new Request.GetRecord(room, null));
    if (answer instanceof Event.Recorded recorded) {
      SavedGame.write(
          folder.resolve("round-" + game.round() + "-" + room + ".json"), recorded.record());
      return true;
    }
    if (answer instanceof Refused refusal && refusal.code() != ErrorCode.NO_SUCH_ROOM) {
      throw Failure.of(refusal);
    }
    return false;
  }

  private static void write(Path file, String text) throws IOException {
    WholeFile.replace(file, text.getBytes(UTF_8));
  }
}
