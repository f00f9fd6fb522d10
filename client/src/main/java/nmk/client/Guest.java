package nmk.client;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import nmk.protocol.message.Listing;
import nmk.protocol.message.Printable;
import nmk.protocol.message.Request;
import nmk.protocol.message.Status;
import nmk.protocol.text.Sentences;
import org.jspecify.annotations.Nullable;

/** Finds the room for somebody who wants to join or watch, from as much as they have said. */
public final class Guest {
  /** Looks for servers on the LAN. */
  public interface Scout {
    /** At least one. */
    List<Address> find() throws Failure;
  }

  private record Choice(Address server, Listing room) {}

  private final Console console;
  private final SavedSeats seats;
  private final boolean watching;
  private final @Nullable String name;

  public Guest(Console console, SavedSeats seats, boolean watching, @Nullable String name) {
    this.console = console;
    this.seats = seats;
    this.watching = watching;
    this.name = name;
  }

  public void visit(@Nullable Address host, @Nullable String room, Scout scout)
      throws Failure, IOException, InterruptedException {
    List<Peek> lobbies = new ArrayList<>();
    if (host != null) {
      lobbies.add(Peek.at(console, host));
    }
    if (resume(lobbies, room) || console.isInterrupted()) {
      return;
    }
    if (host == null) {
      lobbies.addAll(peek(scout.find()));
    }
    if (console.isInterrupted()) {
      return;
    }
    if (room == null) {
      choose(lobbies);
    } else {
      search(lobbies, room);
    }
  }

  /** One server that does not answer should not hide the others. */
  private List<Peek> peek(List<Address> servers) throws Failure, InterruptedException {
    List<Peek> lobbies = new ArrayList<>();
    for (Iterator<Address> each = servers.iterator(); each.hasNext(); ) {
      try {
        lobbies.add(Peek.at(console, each.next()));
      } catch (Failure e) {
        if (lobbies.isEmpty() && !each.hasNext()) {
          throw e;
        }
      }
    }
    return lobbies;
  }

  private boolean resume(List<Peek> named, @Nullable String room)
      throws Failure, IOException, InterruptedException {
    if (watching) {
      return false;
    }
    Optional<SavedSeats.Claim> claim =
        seats.claim(seat ->
            !seat.hosted()
                && (room == null || room.equalsIgnoreCase(seat.room()))
                && named.stream().allMatch(lobby -> lobby.gave(seat)));
    if (claim.isEmpty() || (room == null && !claim.get().isWanted(console))) {
      return false;
    }
    // The address as it is typed now, since --ca may have changed.
    Address server = named.isEmpty() ? claim.get().seat().address() : named.getFirst().server();
    Visit.resuming(console, Venue.remote(server), seats, claim.get()).run();
    return true;
  }

  /** A private room is in no list, so the servers that might have it are tried in turn. */
  private void search(List<Peek> lobbies, String room) throws Failure, InterruptedException {
    List<Peek> listing =
        lobbies.stream()
            .filter(lobby ->
                lobby.rooms().stream().anyMatch(each -> each.room().equalsIgnoreCase(room)))
            .toList();
    for (Iterator<Peek> each = (listing.isEmpty() ? lobbies : listing).iterator(); ; ) {
      try {
        enter(each.next().server(), room);
        return;
      } catch (Failure e) {
        if (!each.hasNext() || !e.isNoSuchRoom()) {
          throw e;
        }
      }
    }
  }

  private void choose(List<Peek> lobbies) throws Failure, InterruptedException {
    List<Choice> choices = new ArrayList<>();
    for (Peek lobby : lobbies) {
      lobby.rooms().stream()
          .filter(room -> watching || room.status() == Status.WAITING)
          .forEach(room -> choices.add(new Choice(lobby.server(), room)));
    }
    if (choices.isEmpty() && !watching && lobbies.size() == 1) {
      // The server opens a room, which the next to come will find.
      enter(lobbies.getFirst().server(), null);
    } else if (choices.isEmpty()) {
      throw new Failure(
          "No public room is open: ask for the room's code, or open one with "
              + Program.command()
              + " host.");
    } else {
      // An opening may have decided the game, so nobody is seated in one without choosing it.
      boolean obvious =
          choices.size() == 1 && (watching || choices.getFirst().room().opening() == null);
      Optional<Choice> choice = obvious ? Optional.of(choices.getFirst()) : pick(choices);
      if (choice.isPresent()) {
        enter(choice.get().server(), choice.get().room().room());
      }
    }
  }

  private Optional<Choice> pick(List<Choice> choices) throws InterruptedException {
    Map<String, Choice> answers = new HashMap<>();
    for (int i = 1; i <= choices.size(); i++) {
      Choice choice = choices.get(i - 1);
      console.say(
          Printable.of(i + ") " + Sentences.listing(choice.room()) + "  at " + choice.server()));
      answers.put(String.valueOf(i), choice);
      answers.put(choice.room().room().toLowerCase(Locale.ROOT), choice);
    }
    return console.ask("Which room? ", typed -> Optional.ofNullable(answers.get(typed)));
  }

  private void enter(Address server, @Nullable String room) throws Failure, InterruptedException {
    Request entrance =
        watching ? new Request.Watch(requireNonNull(room), name) : new Request.Join(room, name);
    new Visit(console, Venue.remote(server), seats, entrance).run();
  }
}
