package nmk.server.support;

import java.net.http.WebSocket;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;

/** The messages that a WebSocket has brought. */
public final class Inbox implements WebSocket.Listener {
  private final BlockingQueue<String> messages = new LinkedBlockingQueue<>();
  private final StringBuilder unfinished = new StringBuilder();

  public String take() throws InterruptedException {
    return messages.take();
  }

  @Override
  public CompletionStage<?> onText(WebSocket socket, CharSequence text, boolean last) {
    unfinished.append(text);
    if (last) {
      messages.add(unfinished.toString());
      unfinished.setLength(0);
    }
    socket.request(1);
    return null;
  }
}
