package nmk.server.net.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.gson.Gson;
import io.netty.buffer.Unpooled;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.QueryStringDecoder;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nmk.protocol.files.GridFile;
import nmk.server.lobby.Lobby;
import org.jspecify.annotations.Nullable;

/** What the web port has to give: the page's files from the jar, and the server's health. */
public final class Site {
  /**
   * Where else this server is reached.
   *
   * @param lanPage the link to the page, for other machines
   */
  public record Addresses(String lanPage, int gamePort, boolean tls) {}

  private static final Pattern FILE =
      Pattern.compile("/((?:[a-z]++/){0,2}[a-z0-9-]++\\.(html|js|css|svg))");
  private static final String PREACT = "/META-INF/resources/webjars/preact/10.27.2/dist/preact.mjs";

  /** Longer than any link to a room, and short enough to be drawn on the event loop. */
  private static final int LONGEST_LINK = 300;

  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html", "js", "text/javascript", "css", "text/css", "svg", "image/svg+xml");
  private static final String POLICY =
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self';"
          + " base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

  private final Addresses addresses;
  private final Lobby lobby;
  private final IntSupplier searchQueue;
  private final Map<String, byte[]> files = new HashMap<>();

  Site(Addresses addresses, Lobby lobby, IntSupplier searchQueue) {
    this.addresses = addresses;
    this.lobby = lobby;
    this.searchQueue = searchQueue;
  }

  /** {@code local} is whether the caller is on this machine. */
  FullHttpResponse get(QueryStringDecoder address, boolean local) {
    String path = address.rawPath();
    if (path.equals("/qr")) {
      return qrCode(address.rawQuery());
    }
    if (path.equals("/grids")) {
      return response(
          HttpResponseStatus.OK, "application/json", files.computeIfAbsent(path, _ -> grids()));
    }
    if (path.equals("/lan")) {
      return text(HttpResponseStatus.OK, local ? addresses.lanPage() : "");
    }
    if (path.equals("/game")) {
      return text(
          HttpResponseStatus.OK, (addresses.tls() ? "tls " : "tcp ") + addresses.gamePort() + "\n");
    }
    if (path.equals("/metrics")) {
      return response(
          HttpResponseStatus.OK,
          "text/plain; version=0.0.4",
          Metrics.of(lobby.readings(), searchQueue).getBytes(UTF_8));
    }
    if (path.equals("/healthz")) {
      return lobby.canTakeMoves()
          ? text(HttpResponseStatus.OK, "ok\n")
          : text(HttpResponseStatus.SERVICE_UNAVAILABLE, "the store cannot write\n");
    }
    Matcher name = FILE.matcher(path.equals("/") ? "/index.html" : path);
    byte[] file = name.matches() ? files.computeIfAbsent(name.group(1), Site::load) : null;
    return file == null
        ? text(HttpResponseStatus.NOT_FOUND, "There is no such page. The game is at /.")
        : response(HttpResponseStatus.OK, requireNonNull(TYPES.get(name.group(2))), file);
  }

  /** The link is taken as it comes, with only its # escaped. */
  private static FullHttpResponse qrCode(String query) {
    String link = query.replace("%23", "#");
    return link.isEmpty() || link.length() > LONGEST_LINK
        ? text(
            HttpResponseStatus.BAD_REQUEST,
            "Give a link of at most " + LONGEST_LINK + " characters.")
        : response(HttpResponseStatus.OK, "image/svg+xml", QrImage.of(link).getBytes(UTF_8));
  }

  private static byte[] grids() {
    Map<String, List<String>> grids = new TreeMap<>();
    GridFile.SHIPPED.forEach(name -> grids.put(name, GridFile.shipped(name)));
    return new Gson().toJson(grids).getBytes(UTF_8);
  }

  private static byte @Nullable [] load(String name) {
    try (InputStream in =
        Site.class.getResourceAsStream(name.equals("preact.js") ? PREACT : "page/" + name)) {
      return in == null ? null : in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static FullHttpResponse text(HttpResponseStatus status, String text) {
    return response(status, "text/plain", text.getBytes(UTF_8));
  }

  private static FullHttpResponse response(HttpResponseStatus status, String type, byte[] body) {
    FullHttpResponse response =
        new DefaultFullHttpResponse(HttpVersion.HTTP_1_1, status, Unpooled.wrappedBuffer(body));
    response
        .headers()
        .set("Content-Type", type + "; charset=utf-8")
        .setInt("Content-Length", body.length)
        .set("Content-Security-Policy", POLICY)
        .set("X-Content-Type-Options", "nosniff")
        .set("Referrer-Policy", "no-referrer")
        .set("Cache-Control", "no-cache")
        .set("Connection", "close");
    return response;
  }
}
