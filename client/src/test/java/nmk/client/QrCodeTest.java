package nmk.client;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.zxing.common.BitMatrix;
import com.google.zxing.qrcode.decoder.Decoder;
import java.util.List;
import org.junit.jupiter.api.Test;

class QrCodeTest {
  @Test
  void whatIsDrawnReadsAsTheRoomsLink() throws Exception {
    String link = "http://192.168.1.20:7334/#K7QM2X";
    List<String> lines = QrCode.draw(link, false);
    BitMatrix dark = new BitMatrix(lines.get(0).length() - 4);
    for (int y = 0; y < dark.getHeight(); y++) {
      for (int x = 0; x < dark.getWidth(); x++) {
        if ((y % 2 == 0 ? " ▄" : " ▀").indexOf(lines.get(1 + y / 2).charAt(2 + x)) >= 0) {
          dark.set(x, y);
        }
      }
    }
    assertThat(new Decoder().decode(dark).getText()).isEqualTo(link);
  }
}
