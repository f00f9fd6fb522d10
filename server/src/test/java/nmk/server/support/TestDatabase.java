package nmk.server.support;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.UUID;
import nmk.server.store.sql.Sql;

/** A new schema in the PostgreSQL that {@code .ci/postgres} has started. */
public final class TestDatabase {
  public final String url;

  public TestDatabase() {
    String schema = "test_" + UUID.randomUUID().toString().replace("-", "");
    url = variable("NMK_TEST_POSTGRES") + "&currentSchema=" + schema;
    try (Sql sql = outsider()) {
      sql.transaction(() -> sql.update("CREATE SCHEMA " + schema));
    } catch (SQLException e) {
      throw new AssertionError(e);
    }
  }

  public Sql outsider() {
    return new Sql(() -> DriverManager.getConnection(url));
  }

  /** {@code verb} is start or stop. */
  public static void control(String verb) throws IOException, InterruptedException {
    Process control =
        new ProcessBuilder(variable("NMK_TEST_PG_CTL"), verb).redirectErrorStream(true).start();
    assertThat(control.waitFor()).as(verb).isZero();
  }

  private static String variable(String name) {
    return requireNonNull(System.getenv(name), "Run this test through .ci/postgres.");
  }
}
