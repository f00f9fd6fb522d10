package nmk.server.club;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;
import nmk.protocol.message.ErrorCode;
import nmk.server.journal.TournamentEntry;
import nmk.server.journal.TournamentLog;
import nmk.server.lobby.Records;
import nmk.server.room.RoomContext;
import nmk.server.tournament.Decisions.Decision;
import nmk.server.tournament.Tournament;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One tournament as this server last read it. Any server may add to its log, so a change is decided
 * on what has been read, and decided again if more has been written meanwhile. Changes and reads
 * take turns, so that the tournament stands still while one is being decided.
 */
final class SharedLog {
  /** Decides on a change, perhaps slowly, and gives the decision on the rooms' thread. */
  interface Decider {
    void decide(Tournament tournament, Consumer<Decision> decided);
  }

  private static final Logger LOG = LoggerFactory.getLogger("nmk");

  static final Decision MISSING =
      Decision.refused(
          ErrorCode.NO_SUCH_ROOM,
          "There is no such tournament here. Check the code with its organizer.");

  private static final Decision UNREADABLE = new Decision(List.of(), Records.CANNOT_READ);

  private record Job(Decider decider, Consumer<Decision> done) {}

  final String code;
  private final RoomContext context;
  private final TournamentLog log;
  private final Runnable changed;
  private final Queue<Job> jobs = new ArrayDeque<>();
  private @Nullable Tournament tournament;

  SharedLog(String code, RoomContext context, Runnable changed) {
    this.code = code;
    this.context = context;
    this.log = context.services().store().tournaments();
    this.changed = changed;
  }

  /** Null until it has been read. */
  @Nullable Tournament tournament() {
    return tournament;
  }

  boolean isIdle() {
    return jobs.isEmpty();
  }

  /** {@code done} gets the decision once its entries are written and applied, or a refusal. */
  void change(Decider decider, Consumer<Decision> done) {
    jobs.add(new Job(decider, done));
    if (jobs.size() == 1) {
      attempt();
    }
  }

  private void attempt() {
    read(this::decide);
  }

  /** If a write is turned down although nothing has been added, the log has been pruned. */
  private void attemptAgain() {
    read(news -> {
      if (news.isEmpty()) {
        finish(MISSING);
      } else {
        decide(news);
      }
    });
  }

  private void read(Consumer<List<TournamentEntry>> then) {
    context.when(
        log.read(code, tournament == null ? 0 : tournament.entries()),
        then,
        () -> finish(UNREADABLE));
  }

  private void decide(List<TournamentEntry> news) {
    try {
      apply(news);
    } catch (RuntimeException e) {
      LOG.error("The log of a tournament is damaged", e);
      finish(UNREADABLE);
      return;
    }
    Tournament read = tournament;
    if (read == null) {
      finish(MISSING);
    } else {
      jobs.element().decider().decide(read, decision -> write(read, decision));
    }
  }

  private void write(Tournament read, Decision decision) {
    if (decision.entries().isEmpty()) {
      finish(decision);
      return;
    }
    context.when(
        log.append(code, read.entries(), decision.entries()),
        written -> {
          if (written) {
            apply(decision.entries());
            finish(decision);
          } else {
            attemptAgain();
          }
        },
        () -> finish(new Decision(List.of(), context.journal().refusal())));
  }

  private void apply(List<TournamentEntry> entries) {
    for (TournamentEntry entry : entries) {
      if (tournament == null) {
        tournament = new Tournament((TournamentEntry.Organized) entry);
      } else {
        tournament.apply(entry);
      }
    }
    if (!entries.isEmpty()) {
      changed.run();
    }
  }

  private void finish(Decision decision) {
    try {
      jobs.element().done().accept(decision);
    } finally {
      jobs.remove();
      if (!jobs.isEmpty()) {
        attempt();
      }
    }
  }
}
