package nmk.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import nmk.protocol.json.BadMessageException;
import nmk.protocol.json.Codec;
import nmk.protocol.message.Request;
import org.jspecify.annotations.Nullable;

/** This user's registered names, a file for each server, readable by nobody else. */
public final class SavedKeys {
  /**
   * The key to a name.
   *
   * @param server the identity that the server gave
   * @param addresses where the person has said that this server is
   */
  public record Key(String server, List<Address> addresses, String name, String key) {
    /** Anybody can learn a server's identity and claim it, so that alone is not enough. */
    boolean mayGoTo(Address address) {
      return addresses.stream().anyMatch(address::isAsGoodAs);
    }

    Key named(String other) {
      return new Key(server, addresses, other, key);
    }

    Key alsoAt(Address address) {
      return new Key(
          server,
          Stream.concat(addresses.stream(), Stream.of(address)).distinct().toList(),
          name,
          key);
    }

    Request login() {
      return new Request.Login(name, key);
    }
  }

  private final Path directory;

  SavedKeys(Path directory) {
    this.directory = directory;
  }

  Optional<Key> of(@Nullable String server) {
    if (server == null) {
      return Optional.empty();
    }
    try {
      return Optional.of(Codec.read(Key.class, Files.readString(file(server))))
          .filter(key -> key.server().equals(server) && !key.addresses().isEmpty());
    } catch (IOException | BadMessageException noKey) {
      return Optional.empty();
    }
  }

  /** To be called before a name is taken, since its key is told only once. */
  void checkWritable() throws Failure {
    try {
      Files.delete(draft());
    } catch (IOException e) {
      throw unwritable(e);
    }
  }

  void save(Key key) throws Failure {
    try {
      Path draft = Files.writeString(draft(), Codec.write(key), StandardOpenOption.SYNC);
      Files.move(draft, file(key.server()), StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      throw unwritable(e);
    }
  }

  /** Java gives a temporary file to its owner alone. */
  private Path draft() throws IOException {
    return Files.createTempFile(Files.createDirectories(directory), "draft", null);
  }

  private Failure unwritable(IOException cause) {
    return new Failure("No key can be kept in " + directory + " (" + cause + ").");
  }

  /** The identity comes from a stranger, so it is not fit to be a file's name. */
  Path file(String server) {
    return directory.resolve(UUID.nameUUIDFromBytes(server.getBytes(UTF_8)) + ".json");
  }
}
