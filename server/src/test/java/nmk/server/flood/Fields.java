package nmk.server.flood;

import java.io.IOException;

/** Reads a field out of an event, or out of its first bytes, without parsing the rest. */
final class Fields {
  private Fields() {}

  static String text(String event, String name) throws IOException {
    int start = after(event, "\"" + name + "\":\"");
    return event.substring(start, event.indexOf('"', start));
  }

  static int number(String event, String name) throws IOException {
    return digitsAt(event, after(event, "\"" + name + "\":"));
  }

  static int clockMillis(String event, int seat) throws IOException {
    int first = after(event, "\"clocks\":[");
    return digitsAt(event, seat == 1 ? first : event.indexOf(',', first) + 1);
  }

  private static int digitsAt(String event, int start) {
    int end = start;
    while (Character.isDigit(event.charAt(end))) {
      end++;
    }
    return Integer.parseInt(event, start, end, 10);
  }

  private static int after(String event, String label) throws IOException {
    int start = event.indexOf(label);
    if (start < 0) {
      throw new IOException("no " + label + " in " + event);
    }
    return start + label.length();
  }
}
