package nmk.server.ai.nmk.train;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import nmk.protocol.files.BadFileException;

/**
 * Games to learn from. They follow each other with nothing around them, so two such files can be
 * joined into one.
 */
final class SelfPlayFile implements AutoCloseable {
  private final Path path;
  private final FileChannel channel;

  /** Makes the file if need be, and keeps other trainers from writing into it. */
  SelfPlayFile(Path path) throws IOException, BadFileException {
    this.path = path;
    channel = FileChannel.open(path, READ, WRITE, CREATE);
    if (channel.tryLock() == null) {
      channel.close();
      throw new BadFileException(path.toString(), "another train is using this file");
    }
  }

  /** Must come before {@link #append}. A last game that was only half written is cut off. */
  void readAll(Consumer<SelfPlayGame> reader) throws IOException, BadFileException {
    var in = new DataInputStream(new BufferedInputStream(Channels.newInputStream(channel)));
    long size = channel.size();
    long end = 0;
    for (int number = 1; end < size; number++) {
      SelfPlayGame game;
      try {
        game = SelfPlayCodec.decode(in);
      } catch (EOFException _) {
        channel.truncate(end);
        return;
      } catch (IllegalArgumentException _) {
        throw new BadFileException(
            path.toString(),
            number == 1
                ? "this is not a file of games that this version of train wrote"
                : "game " + number + " is damaged; the first " + end + " bytes are sound");
      }
      end += SelfPlayCodec.length(game.turns().size());
      reader.accept(game);
    }
  }

  void append(List<SelfPlayGame> games) throws IOException {
    OutputStream out = Channels.newOutputStream(channel);
    for (SelfPlayGame game : games) {
      out.write(SelfPlayCodec.encode(game));
    }
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }
}
