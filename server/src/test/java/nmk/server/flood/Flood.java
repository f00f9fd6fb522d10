package nmk.server.flood;

import java.io.IOException;

/** One way to load a server. The plan's cost grows with {@code size}, mostly its connections. */
record Flood(String name, int size, Plan plan) {
  interface Plan {
    /** Sets the server up, untimed. What it leaves queued on the clients is the flood. */
    void prepare(Clients clients, int size) throws IOException;
  }
}
