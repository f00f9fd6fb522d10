package nmk.server.flood;

import static nmk.server.flood.Requests.AGAIN;
import static nmk.server.flood.Requests.DECLINE;
import static nmk.server.flood.Requests.DEEP_JSON;
import static nmk.server.flood.Requests.DRAW;
import static nmk.server.flood.Requests.HINT;
import static nmk.server.flood.Requests.HISTORY;
import static nmk.server.flood.Requests.HUGE_GAME;
import static nmk.server.flood.Requests.JOIN_ANY;
import static nmk.server.flood.Requests.LEAVE;
import static nmk.server.flood.Requests.LIST;
import static nmk.server.flood.Requests.MEBIBYTE;
import static nmk.server.flood.Requests.PING;
import static nmk.server.flood.Requests.RECORD;
import static nmk.server.flood.Requests.RESIGN;
import static nmk.server.flood.Requests.SYNC;
import static nmk.server.flood.Requests.UNDO;
import static nmk.server.flood.Requests.WRONG_CODE;
import static nmk.server.flood.Requests.WRONG_RELAY;
import static nmk.server.flood.Requests.chat;
import static nmk.server.flood.Requests.hardGame;
import static nmk.server.flood.Requests.join;
import static nmk.server.flood.Requests.longGame;
import static nmk.server.flood.Requests.move;
import static nmk.server.flood.Requests.record;
import static nmk.server.flood.Requests.resume;
import static nmk.server.flood.Requests.smallGame;
import static nmk.server.flood.Requests.triosGame;
import static nmk.server.flood.Requests.triosMove;
import static nmk.server.flood.Requests.watch;

import java.util.List;

/** Every flood. {@code ask} is set-up, and waits for its answer; {@code send} is the flood. */
final class Floods {
  static final List<Flood> ALL =
      List.of(
          new Flood("none", 0, (clients, n) -> {}),

          // Large answers
          new Flood(
              "record",
              400,
              (clients, n) -> {
                Group owner = clients.connect(1).ask(HUGE_GAME);
                clients.connect(n).send(record(owner.room()));
              }),
          new Flood(
              "record-finished",
              400,
              (clients, n) -> {
                Group owner = clients.connect(1).ask(HUGE_GAME, RESIGN, LEAVE);
                clients.connect(n).send(record(owner.room()));
              }),
          new Flood(
              "record-close",
              400,
              (clients, n) -> {
                Group owner = clients.connect(1).ask(HUGE_GAME);
                clients.connect(n).send(record(owner.room())).closeAtOnce();
              }),
          new Flood(
              "watch",
              1500,
              (clients, n) -> {
                Group owner = clients.connect(1).ask(HUGE_GAME);
                clients.connect(n).repeat(5, watch(owner.room()), LEAVE);
              }),
          new Flood(
              "sync",
              400,
              (clients, n) -> {
                Group owner = clients.connect(1).ask(HUGE_GAME);
                clients.connect(n).ask(watch(owner.room())).repeat(50, SYNC);
              }),
          new Flood(
              "list",
              400,
              (clients, n) -> {
                clients.connect(500).ask(smallGame("self"));
                clients.connect(n).repeat(20, LIST);
              }),
          new Flood(
              "history",
              400,
              (clients, n) -> {
                clients.connect(500).ask(smallGame("self"), RESIGN, LEAVE);
                clients.connect(n).repeat(20, HISTORY);
              }),
          new Flood(
              "never-read",
              1000,
              (clients, n) -> {
                Group owner = clients.connect(1).ask(HUGE_GAME);
                clients.connect(n).ask(watch(owner.room())).repeat(900, SYNC).neverRead();
                clients.stopAfterSeconds(4);
              }),
          new Flood(
              "websocket",
              400,
              (clients, n) -> {
                String room = clients.connect(1).ask(HUGE_GAME).room();
                clients.connectWebSockets(n).send(watch(room), record(room)).repeat(20, SYNC);
              }),

          // Large audiences
          new Flood(
              "chat",
              1500,
              (clients, n) -> {
                Group owner = clients.connect(1).ask(smallGame("self"));
                clients.connect(n).ask(watch(owner.room())).send(chat(40));
              }),
          new Flood(
              "chat-long",
              1500,
              (clients, n) -> {
                Group owner = clients.connect(1).ask(smallGame("self"));
                clients.connect(n).ask(watch(owner.room())).send(chat(500));
              }),
          new Flood(
              "move-undo",
              1500,
              (clients, n) -> {
                Group owner = clients.connect(1).ask(HUGE_GAME);
                clients.connect(n).ask(watch(owner.room()));
                owner.repeat(20, move(99, 0), UNDO);
              }),
          new Flood(
              "move-undo-text",
              1500,
              (clients, n) -> {
                Group owner = clients.connect(1).ask(HUGE_GAME);
                clients.connect(n).ask(watch(owner.room())).switchToText();
                owner.repeat(5, move(99, 0), UNDO);
              }),
          new Flood(
              "again",
              1500,
              (clients, n) -> {
                Group owner = clients.connect(1).ask(HUGE_GAME);
                clients.connect(n).ask(watch(owner.room()));
                owner.repeat(20, DRAW, AGAIN);
              }),
          new Flood(
              "draw-decline",
              1500,
              (clients, n) -> {
                Group owner = clients.connect(1).ask(longGame("human", 9800));
                Group guest = clients.connect(1).ask(join(owner.room()));
                clients.connect(n).ask(watch(owner.room()));
                owner.repeat(200, DRAW, DECLINE);
                guest.repeat(200, DECLINE);
              }),
          new Flood(
              "resume",
              1000,
              (clients, n) -> {
                Group owner = clients.connect(1).ask(HUGE_GAME);
                clients.connect(500).ask(watch(owner.room()));
                clients.connect(n).send(resume(owner.room(), owner.token()));
              }),

          // Large rooms
          new Flood("create", 200, (clients, n) -> clients.connect(n).send(longGame("self", 9700))),
          new Flood("rooms", 250, (clients, n) -> clients.connect(1).send(HUGE_GAME).sessions(n)),
          new Flood(
              "join",
              200,
              (clients, n) -> {
                clients.connectFromManyAddresses(n).askInTurn(longGame("human", 9800));
                clients.connect(n).send(JOIN_ANY);
              }),
          new Flood(
              "resign",
              200,
              (clients, n) ->
                  clients.connectFromManyAddresses(n).askInTurn(HUGE_GAME).send(RESIGN)),
          new Flood(
              "leave",
              200,
              (clients, n) -> clients.connectFromManyAddresses(n).askInTurn(HUGE_GAME).send(LEAVE)),

          // Searches
          new Flood(
              "hint",
              100,
              (clients, n) -> {
                clients.connectFromManyAddresses(n).askInTurn(hardGame("self")).send(HINT);
                clients.stopAfterSeconds(4);
              }),
          new Flood(
              "computer",
              100,
              (clients, n) -> {
                Group players = clients.connectFromManyAddresses(n).askInTurn(hardGame("computer"));
                players.send(move(60, 50), move(80, 50), move(90, 10));
                clients.stopAfterSeconds(4);
              }),

          // Three Trios
          new Flood(
              "trios-create",
              200,
              (clients, n) -> clients.connect(n).send(triosGame(390), SYNC, RECORD, RESIGN)),
          new Flood(
              "trios-move-undo",
              1500,
              (clients, n) -> {
                Group owner = clients.connect(1).ask(triosGame(390));
                clients.connect(n).ask(watch(owner.room()));
                owner.repeat(5, triosMove(390), UNDO);
              }),
          new Flood(
              "trios-hint",
              100,
              (clients, n) -> {
                clients.connectFromManyAddresses(n).askInTurn(triosGame(100)).send(HINT);
                clients.stopAfterSeconds(4);
              }),

          // Guessing, and reconnecting for a new allowance
          new Flood("wrong-codes", 100, (clients, n) -> clients.connect(n).repeat(500, WRONG_CODE)),
          new Flood("relay", 100, (clients, n) -> clients.connect(n).repeat(500, WRONG_RELAY)),
          new Flood(
              "create-disconnect",
              2000,
              (clients, n) -> clients.connect(10).send(smallGame("human")).sessions(n / 10)),
          new Flood(
              "reconnect-chat",
              1000,
              (clients, n) -> {
                String room = clients.connect(1).ask(smallGame("self")).room();
                clients.connect(30).ask(watch(room));
                clients.connect(10).send(watch(room)).repeat(5, chat(500)).sessions(n / 10);
              }),

          // Input that asks for nothing
          new Flood("long-line", 1024, (clients, n) -> clients.connect(1).sendLineOf(n, MEBIBYTE)),
          new Flood("deep-json", 100, (clients, n) -> clients.connect(n).repeat(10, DEEP_JSON)),
          new Flood("ping", 200, (clients, n) -> clients.connect(n).repeat(1200, PING)),
          new Flood(
              "blank-lines",
              200,
              (clients, n) -> {
                clients.connect(n).repeat(100_000, "");
                clients.stopAfterSeconds(3);
              }));

  private Floods() {}
}
