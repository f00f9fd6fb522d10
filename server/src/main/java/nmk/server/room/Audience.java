package nmk.server.room;

import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import nmk.protocol.json.Notice;
import nmk.protocol.message.Event;
import nmk.protocol.message.Seats;
import nmk.server.journal.Sitting;
import nmk.server.room.rules.Names;
import org.jspecify.annotations.Nullable;

/** The connections in a room. */
final class Audience {
  private @Nullable Member first;
  private @Nullable Member second;

  /** With the names under which they chat. Most rooms never have one. */
  private Map<Member, String> spectators = Map.of();

  private final Set<String> spectatorsKeys = new HashSet<>(0);

  /**
   * Behind a name that was taken. It only rises, so that nobody tries the names of a whole crowd.
   */
  private int lastNumber;

  @Nullable Member in(int seat) {
    return seat == 1 ? first : seat == 2 ? second : null;
  }

  int seatOf(Member member) {
    return member.equals(first) ? 1 : member.equals(second) ? 2 : Seats.NONE;
  }

  boolean has(Member member) {
    return seatOf(member) != Seats.NONE || spectators.containsKey(member);
  }

  int spectatorCount() {
    return spectators.size();
  }

  String nameOfSpectator(Member member) {
    return requireNonNull(spectators.get(member));
  }

  /** A name for a newcomer that differs from all in the room. */
  String freeName(@Nullable String wanted, String usual, Sitting sitting) {
    List<String> players =
        sitting.occupants().stream().map(each -> Names.key(each.name())).toList();
    lastNumber = spectators.isEmpty() ? 1 : lastNumber;
    return Names.amend(
        wanted,
        usual,
        key -> players.contains(key) || spectatorsKeys.contains(key),
        () -> ++lastNumber);
  }

  void seat(int seat, Member member) {
    set(seat, member);
    member.entered(seat);
  }

  void addSpectator(Member member, String name) {
    spectators = spectators.isEmpty() ? new LinkedHashMap<>() : spectators;
    spectators.put(member, name);
    spectatorsKeys.add(Names.key(name));
    member.entered(Seats.NONE);
  }

  void remove(Member member) {
    int seat = seatOf(member);
    if (seat == Seats.NONE) {
      spectatorsKeys.remove(Names.key(requireNonNull(spectators.remove(member))));
    } else {
      set(seat, null);
    }
    member.exited();
  }

  /** Without a word: they stay in their tournament. */
  void releasePlayers() {
    Stream.of(first, second).filter(Objects::nonNull).toList().forEach(this::remove);
  }

  private void set(int seat, @Nullable Member member) {
    if (seat == 1) {
      first = member;
    } else {
      second = member;
    }
  }

  /** The one who caused the event gets it with the id of their request. */
  void tell(Event event, @Nullable Call cause) {
    Notice notice = new Notice(event, null);
    deliver(notice, first, cause);
    deliver(notice, second, cause);
    tellSpectators(notice, cause);
    if (event instanceof Event.Left left) {
      everyone().filter(member -> seatOf(member) == left.seat()).toList().forEach(this::remove);
    }
  }

  void tellSpectators(Notice notice, @Nullable Call cause) {
    if (!spectators.isEmpty()) {
      spectators.keySet().forEach(spectator -> deliver(notice, spectator, cause));
    }
  }

  private static void deliver(Notice notice, @Nullable Member member, @Nullable Call cause) {
    if (cause != null && cause.id() != null && cause.from().equals(member)) {
      cause.reply(notice.event());
    } else if (member != null) {
      member.send(notice);
    }
  }

  /** The most events that one spectator has yet to be sent. */
  int lag() {
    return spectators.isEmpty()
        ? 0
        : spectators.keySet().stream().mapToInt(Member::unsent).max().orElse(0);
  }

  /** For those who wait for the computer's move before they read on or close. */
  void wake() {
    everyone().forEach(Member::wake);
  }

  /** In the way after which clients come back by themselves. */
  void sendAway() {
    for (Member member : everyone().toList()) {
      remove(member);
      member.dismiss(Event.Closing.Reason.SHUTDOWN);
    }
  }

  private Stream<Member> everyone() {
    return Stream.concat(
        Stream.ofNullable(first),
        Stream.concat(Stream.ofNullable(second), spectators.keySet().stream()));
  }
}
