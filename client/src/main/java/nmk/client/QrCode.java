package nmk.client;

import com.google.zxing.EncodeHintType;
import com.google.zxing.WriterException;
import com.google.zxing.qrcode.decoder.ErrorCorrectionLevel;
import com.google.zxing.qrcode.encoder.ByteMatrix;
import com.google.zxing.qrcode.encoder.Encoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A QR code, for a terminal or for a page. */
public final class QrCode {
  /** The standard asks for this quiet zone. A terminal has room for only half of it. */
  private static final int MARGIN = 4;

  private static final int QUIET_ZONE = MARGIN / 2;
  private static final String WHITE_ON_BLACK = "\033[97;40m";

  /** By which halves are light: 2 for the upper, 1 for the lower. */
  private static final String BLOCKS = " ▄▀█";

  private QrCode() {}

  /**
   * In half blocks, two rows to a line. The light modules are the ones drawn, so without colour it
   * suits a dark terminal.
   */
  static List<String> draw(String text, boolean colour) {
    ByteMatrix code = encode(text, Map.of());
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

  /** With a fixed mask, since to choose the best takes eight times as long. */
  public static String svg(String text) {
    ByteMatrix code = encode(text, Map.of(EncodeHintType.QR_MASK_PATTERN, 2));
    StringBuilder dark = new StringBuilder();
    for (int y = 0; y < code.getHeight(); y++) {
      for (int x = 0; x < code.getWidth(); x++) {
        if (light(code, x, y) == 0) {
          dark.append('M').append(x + MARGIN).append(' ').append(y + MARGIN).append("h1v1h-1z");
        }
      }
    }
    int side = code.getWidth() + 2 * MARGIN;
    return "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 "
        + (side + " " + side)
        + "' shape-rendering='crispEdges'><rect width='100%' height='100%' fill='#fff'/><path d='"
        + dark
        + "'/></svg>";
  }

  private static ByteMatrix encode(String text, Map<EncodeHintType, ?> hints) {
    try {
      return Encoder.encode(text, ErrorCorrectionLevel.L, hints).getMatrix();
    } catch (WriterException e) {
      throw new IllegalArgumentException(e);
    }
  }

  private static int light(ByteMatrix code, int x, int y) {
    boolean inside = x >= 0 && y >= 0 && x < code.getWidth() && y < code.getHeight();
    return inside && code.get(x, y) == 1 ? 0 : 1;
  }
}
