package nmk.client;

import com.google.zxing.WriterException;
import com.google.zxing.qrcode.decoder.ErrorCorrectionLevel;
import com.google.zxing.qrcode.encoder.ByteMatrix;
import com.google.zxing.qrcode.encoder.Encoder;
import java.util.ArrayList;
import java.util.List;

/** A QR code in half blocks, two rows to a line. */
final class QrCode {
  private static final int QUIET_ZONE = 2;
  private static final String WHITE_ON_BLACK = "\033[97;40m";

  /** By which halves are light: 2 for the upper, 1 for the lower. */
  private static final String BLOCKS = " ▄▀█";

  private QrCode() {}

  /** The light modules are the ones drawn, so without colour it suits a dark terminal. */
  static List<String> draw(String text, boolean colour) {
    ByteMatrix code;
    try {
      code = Encoder.encode(text, ErrorCorrectionLevel.L).getMatrix();
    } catch (WriterException e) {
      throw new IllegalArgumentException(e);
    }
    List<String> lines = new ArrayList<>();
    for (int y = -QUIET_ZONE; y < code.getHeight() + QUIET_ZONE; y += 2) {
      StringBuilder line = new StringBuilder();
      for (int x = -QUIET_ZONE; x < code.getWidth() + QUIET_ZONE; x++) {
        line.append(BLOCKS.charAt(2 * light(code, x, y) + light(code, x, y + 1)));
      }
      lines.add(colour ? WHITE_ON_BLACK + line + "\033[0m" : line.toString());
    }
    return lines;
  }

  private static int light(ByteMatrix code, int x, int y) {
    boolean inside = x >= 0 && y >= 0 && x < code.getWidth() && y < code.getHeight();
    return inside && code.get(x, y) == 1 ? 0 : 1;
  }
}
