package nmk.server.store.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.zip.CRC32C;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import nmk.protocol.json.Codec;
import nmk.protocol.message.PastGame;
import nmk.server.journal.Entry;
import nmk.server.journal.SavedRoom;
import nmk.server.store.entries.EntryText;

/**
 * A finished game as two deflated lines of JSON. The listing comes first, so that the history need
 * not inflate the moves. Since format 3 a mark and a checksum stand before them. A packer belongs
 * to one thread.
 */
public final class GamePacker implements AutoCloseable {
  /** The words that most games share. Stored games refer to these bytes: never change them. */
  private static final byte[] DICTIONARY =
      """
      {"room":"","number":1,"game":"","players":[{"seat":1,"name":"player 1","symbol":"",\
      "connected":false},{"seat":2,"name":"computer","symbol":"","connected":true}],"ply":,\
      "winner":1,"reason":"resign","ended":1}
      {"sitting":{"code":"","serial":,"origin":"","setup":{"game":""},"settings":{"opponent":\
      "human","level":3,"think":1000,"private":false,"clock":{"seconds":300,"increment":0},\
      "first":1},"game":1,"deal":,"occupants":[{"name":"player 2","tokenHash":""}],"earlier":\
      {"games":0,"wins":[0,0],"draws":0,"best":0},"end":{"result":{"winner":2,"reason":"line",\
      "length":5,"line":[[]]},"clocks":[]}},"moves":[{"ply":1,"play":[0,0]},{"ply":2,"play":[\
      """
          .getBytes(UTF_8);

  /** No deflated text begins with this: it would be a block of the reserved type. */
  private static final byte MARK = 7;

  private static final int HEADER_BYTES = 1 + Integer.BYTES;

  private final Deflater deflater = new Deflater(Deflater.BEST_SPEED, /* nowrap= */ true);

  public byte[] pack(Entry.Finished finished) {
    deflater.reset();
    deflater.setDictionary(DICTIONARY);
    String lines = Codec.write(finished.listing()) + "\n" + Codec.write(finished.game());
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    packed.writeBytes(new byte[HEADER_BYTES]);
    try (DeflaterOutputStream out = new DeflaterOutputStream(packed, deflater)) {
      out.write(lines.getBytes(UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    byte[] bytes = packed.toByteArray();
    ByteBuffer.wrap(bytes).put(MARK).putInt(checksum(bytes));
    return bytes;
  }

  private static int checksum(byte[] packed) {
    CRC32C sum = new CRC32C();
    sum.update(packed, HEADER_BYTES, packed.length - HEADER_BYTES);
    return (int) sum.getValue();
  }

  public static PastGame listing(byte[] packed) {
    return EntryText.record(PastGame.class, line(packed, 0));
  }

  public static SavedRoom game(byte[] packed) {
    return EntryText.record(SavedRoom.class, line(packed, 1));
  }

  private static String line(byte[] packed, int index) {
    int start = packed.length > HEADER_BYTES && packed[0] == MARK ? HEADER_BYTES : 0;
    if (start > 0 && ByteBuffer.wrap(packed).getInt(1) != checksum(packed)) {
      throw new IllegalStateException("a finished game does not match its checksum");
    }
    Inflater inflater = new Inflater(/* nowrap= */ true);
    inflater.setDictionary(DICTIONARY);
    InflaterInputStream in =
        new InflaterInputStream(
            new ByteArrayInputStream(packed, start, packed.length - start), inflater);
    try {
      BufferedReader text = new BufferedReader(new InputStreamReader(in, UTF_8));
      return text.lines().skip(index).findFirst().orElseThrow();
    } finally {
      inflater.end();
    }
  }

  @Override
  public void close() {
    deflater.end();
  }
}
