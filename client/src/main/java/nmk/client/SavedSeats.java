package nmk.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Stream;
import nmk.protocol.json.BadMessageException;
import nmk.protocol.json.Codec;
import nmk.protocol.message.Printable;
import nmk.protocol.message.RoomCodes;

/**
 * This user's unfinished games, a file each, readable by nobody else. A console locks the file of
 * the seat that it sits in, so that another console is not offered it.
 */
public final class SavedSeats {
  private static final int MAX_FILE_BYTES = 4096;

  private final Path directory;

  public SavedSeats(Path directory) {
    this.directory = directory;
  }

  /** The same user's keys, which lie beside the seats. */
  public SavedKeys keys() {
    return new SavedKeys(directory.resolveSibling("players"));
  }

  Claim save(SavedSeat seat) throws IOException {
    Files.createDirectories(directory, ownerOnly("rwx------"));
    Path file = directory.resolve(System.currentTimeMillis() + "-" + UUID.randomUUID() + ".json");
    FileChannel channel = FileChannel.open(file, Set.of(CREATE_NEW, WRITE), ownerOnly("rw-------"));
    channel.lock();
    channel.write(ByteBuffer.wrap(Codec.write(seat).getBytes(UTF_8)));
    channel.force(true);
    return new Claim(seat, file, channel);
  }

  /** On Windows the data directory is private already. */
  private FileAttribute<?>[] ownerOnly(String permissions) {
    return directory.getFileSystem().supportedFileAttributeViews().contains("posix")
        ? new FileAttribute<?>[] {
          PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(permissions))
        }
        : new FileAttribute<?>[0];
  }

  /** The newest seat that is wanted and that no console sits in. */
  public Optional<Claim> claim(Predicate<SavedSeat> wanted) throws IOException {
    if (!Files.isDirectory(directory)) {
      return Optional.empty();
    }
    try (Stream<Path> files = Files.list(directory)) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        Optional<Claim> claim = claim(file, wanted);
        if (claim.isPresent()) {
          return claim;
        }
      }
    }
    return Optional.empty();
  }

  private static Optional<Claim> claim(Path file, Predicate<SavedSeat> wanted) throws IOException {
    FileChannel channel = null;
    try {
      channel = FileChannel.open(file, READ, WRITE);
      if (channel.tryLock() != null) {
        byte[] json = Channels.newInputStream(channel).readNBytes(MAX_FILE_BYTES);
        SavedSeat seat = Codec.read(SavedSeat.class, new String(json, UTF_8));
        if (wanted.test(seat)) {
          return Optional.of(new Claim(seat, file, channel));
        }
      }
    } catch (BadMessageException | OverlappingFileLockException | FileSystemException notOurs) {
      // Not a seat, or not free: either way there is nothing to offer.
    }
    if (channel != null) {
      channel.close();
    }
    return Optional.empty();
  }

  /** A saved seat that this console holds. */
  public record Claim(SavedSeat seat, Path file, FileChannel lock) {
    /** Asks whether to go on with this game. If the answer is no, the seat is given up. */
    public boolean isWanted(Console console) throws InterruptedException {
      console.say(
          Printable.of(
              (RoomCodes.isTournament(seat.room())
                      ? "You have an unfinished tournament, "
                      : "You have an unfinished game in room ")
                  + seat.room()
                  + (RoomCodes.isTournament(seat.room()) ? ", at " : " at ")
                  + seat.address()
                  + "."));
      Map<String, Boolean> answers = Map.of("yes", true, "y", true, "no", false, "n", false);
      Optional<Boolean> wanted =
          console.ask(
              "Would you like to go on with it? ",
              typed -> Optional.ofNullable(answers.get(typed)));
      if (wanted.equals(Optional.of(false))) {
        forget();
      }
      return wanted.orElse(false);
    }

    void release() {
      try {
        lock.close();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    void forget() {
      release();
      try {
        Files.deleteIfExists(file);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
