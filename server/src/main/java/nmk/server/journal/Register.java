package nmk.server.journal;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import nmk.protocol.message.Event;

/** The registered players. Answers may come on any thread, and fail if the store does. */
public interface Register {
  /** {@code rekeyed} counts how often the operator has replaced its keys. */
  record Account(long id, String name, long rekeyed) {}

  /** No two players share the {@code plain} form of their names, or their {@code look}. */
  record Name(String text, String plain, String look) {}

  /** Both forms of every name. {@code version} grows whenever a player is added or changed. */
  record Reserved(long version, Set<String> forms, Map<Long, Account> accounts) {}

  /** Empty if the register is still at that version. */
  CompletableFuture<Optional<Reserved>> reserved(long knownVersion);

  /** False if the name is taken. */
  CompletableFuture<Boolean> add(long id, Name name, String keyHash);

  CompletableFuture<Optional<Account>> holderOf(String keyHash);

  CompletableFuture<Optional<Account>> find(String plainName);

  /**
   * Keeps a code until then, in seconds, in place of any earlier one. {@code alone} ends all keys.
   */
  CompletableFuture<Boolean> addCode(long id, String codeHash, long expires, boolean alone);

  /** Uses the code up, and gives its player a further key. */
  CompletableFuture<Optional<Account>> claim(String codeHash, long now, String keyHash);

  /** In their finished games too. False if the name is taken. */
  CompletableFuture<Boolean> rename(long id, Name name);

  /** With their keys and ratings. Their finished games stay, without their name. */
  CompletableFuture<Boolean> remove(long id);

  CompletableFuture<Event.Players> leaders(String kind, long after);

  CompletableFuture<Event.Profile> profile(Account account);
}
