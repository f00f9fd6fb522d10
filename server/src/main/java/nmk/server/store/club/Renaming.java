package nmk.server.store.club;

import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import nmk.protocol.message.PastGame;
import nmk.protocol.message.Player;
import nmk.server.journal.Entry;
import nmk.server.journal.SavedRoom;
import nmk.server.journal.Sitting;
import nmk.server.store.archive.GamePacker;
import nmk.server.store.sql.Sql;

/** Changes a player's name in their finished games and their tournaments. */
final class Renaming {
  private Renaming() {}

  static void everywhere(Sql sql, long id, String name) throws SQLException {
    renameInGames(sql, id, name);
    TournamentsTable.rename(sql, id, name);
  }

  private static void renameInGames(Sql sql, long id, String name) throws SQLException {
    String theirs = "SELECT games.id FROM games JOIN played USING (room, number) WHERE player = ?";
    try (GamePacker packer = new GamePacker()) {
      for (long game : sql.query(theirs, row -> row.getLong(1), id)) {
        byte[] packed =
            sql.query("SELECT packed FROM games WHERE id = ?", row -> row.getBytes(1), game)
                .getFirst();
        Entry.Finished finished =
            new Entry.Finished(GamePacker.game(packed), GamePacker.listing(packed));
        sql.update(
            "UPDATE games SET packed = ? WHERE id = ?",
            packer.pack(renamed(finished, id, name)),
            game);
      }
    }
  }

  private static Entry.Finished renamed(Entry.Finished finished, long id, String name) {
    Sitting sitting = finished.game().sitting();
    int seat = Objects.equals(sitting.occupant(1).player(), id) ? 1 : 2;
    PastGame old = finished.listing();
    List<Player> players =
        old.players().stream().map(each -> each.seat() == seat ? each.named(name) : each).toList();
    return new Entry.Finished(
        new SavedRoom(
            sitting.with(seat, sitting.occupant(seat).named(name)), finished.game().moves()),
        new PastGame(
            old.room(),
            old.number(),
            old.summary(),
            old.opening(),
            players,
            old.ply(),
            old.winner(),
            old.reason(),
            old.ended()));
  }
}
