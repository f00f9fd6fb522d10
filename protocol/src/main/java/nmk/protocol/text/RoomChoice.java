package nmk.protocol.text;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import nmk.protocol.message.Event;
import nmk.protocol.message.Listing;
import nmk.protocol.message.Request;
import nmk.protocol.message.Status;
import org.jspecify.annotations.Nullable;

/** Finds the room for somebody who named none: the only one that fits, or one from a list. */
public final class RoomChoice {
  private final Status wanted;
  private final Function<@Nullable String, Request> entry;
  private List<Listing> rooms = List.of();

  private RoomChoice(Status wanted, Function<@Nullable String, Request> entry) {
    this.wanted = wanted;
    this.entry = entry;
  }

  /** With no open room, the server opens one, which the next to come will find. */
  public static RoomChoice toJoin(@Nullable String name) {
    return new RoomChoice(Status.WAITING, room -> new Request.Join(room, name));
  }

  /** The request to send, unless there is a choice to make. */
  Optional<Request> offer(Event.Rooms lobby, Consumer<String> say) {
    rooms = lobby.rooms().stream().filter(room -> room.status() == wanted).toList();
    if (rooms.size() <= 1) {
      return Optional.of(entry.apply(rooms.isEmpty() ? null : rooms.get(0).room()));
    }
    for (int i = 0; i < rooms.size(); i++) {
      say.accept((i + 1) + ") " + Sentences.listing(rooms.get(i)));
    }
    return Optional.empty();
  }

  Optional<Request> pick(Typed typed) {
    for (int i = 0; i < rooms.size(); i++) {
      String code = rooms.get(i).room();
      if (typed.is(String.valueOf(i + 1), code.toLowerCase(Locale.ROOT))) {
        return Optional.of(entry.apply(code));
      }
    }
    return Optional.empty();
  }
}
