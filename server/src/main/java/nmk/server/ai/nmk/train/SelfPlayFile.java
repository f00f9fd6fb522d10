package nmk.server.ai.nmk.train;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import nmk.protocol.files.BadFileException;

/**
 * Games to learn from. They follow each other with nothing around them, so two such files can be
 * joined into one. Nothing in the file is ever changed or cut off.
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

  /** Reads on past a game that is damaged or half written, and returns how many bytes those had. */
  long readAll(Consumer<SelfPlayGame> reader) throws IOException, BadFileException {
    InputStream in = new BufferedInputStream(Channels.newInputStream(channel.position(0)));
    long left = channel.size();
    in.mark(SelfPlayCodec.MOST_BYTES);
    if (left > 0 && !SelfPlayCodec.readsMark(in)) {
      throw new BadFileException(
          path.toString(), "this is not a file of games that this version of train wrote");
    }
    in.reset();
    long skipped = 0;
    while (left > 0) {
      in.mark(SelfPlayCodec.MOST_BYTES);
      SelfPlayGame game = SelfPlayCodec.decode(in).orElse(null);
      if (game == null) {
        in.reset();
        in.skipNBytes(1);
        skipped++;
        left--;
      } else {
        left -= SelfPlayCodec.length(game.turns().size());
        reader.accept(game);
      }
    }
    return skipped;
  }

  void append(List<SelfPlayGame> games) throws IOException {
    OutputStream out = Channels.newOutputStream(channel.position(channel.size()));
    for (SelfPlayGame game : games) {
      out.write(SelfPlayCodec.encode(game));
    }
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }
}
