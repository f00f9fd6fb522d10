package nmk.server.net.web;

import com.google.zxing.EncodeHintType;
import com.google.zxing.WriterException;
import com.google.zxing.qrcode.decoder.ErrorCorrectionLevel;
import com.google.zxing.qrcode.encoder.ByteMatrix;
import com.google.zxing.qrcode.encoder.Encoder;
import java.util.Map;

/** A QR code as SVG. */
final class QrImage {
  private static final int QUIET_ZONE = 4;

  /** To choose the best of the eight masks would take too long on the event loop. */
  private static final Map<EncodeHintType, ?> FIXED_MASK =
      Map.of(EncodeHintType.QR_MASK_PATTERN, 2);

  private QrImage() {}

  static String of(String text) {
    ByteMatrix code;
    try {
      code = Encoder.encode(text, ErrorCorrectionLevel.L, FIXED_MASK).getMatrix();
    } catch (WriterException e) {
      throw new IllegalArgumentException(e);
    }
    StringBuilder dark = new StringBuilder();
    for (int y = 0; y < code.getHeight(); y++) {
      for (int x = 0; x < code.getWidth(); x++) {
        if (code.get(x, y) == 1) {
          dark.append('M')
              .append(x + QUIET_ZONE)
              .append(' ')
              .append(y + QUIET_ZONE)
              .append("h1v1h-1z");
        }
      }
    }
    return """
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %1$s %1$s" shape-rendering="crispEdges">
    <rect width="%1$s" height="%1$s" fill="#fff"/><path d="%2$s"/></svg>
    """
        .formatted(code.getWidth() + 2 * QUIET_ZONE, dark);
  }
}
