package nmk.server.store.postgres;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.postgresql.Driver;

/** No address here is dialled or looked up. */
class PostgresTlsTest {
  @TempDir Path folder;

  private Properties added(String address) {
    return PostgresTls.defaults(Driver.parseURL(Postgres.PREFIX + address, null), folder);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "//db.example.org/nmk",
        "//203.0.113.7/nmk",
        "//[2001:db8::1]/nmk",
        "//localhost,db.example.org/nmk",
        "//127.0.0.1.example.org/nmk",
        "//localhost/nmk?host=db.example.org"
      })
  void anotherMachineIsVerifiedByTheAuthoritiesThatJavaTrusts(String address) {
    assertThat(added(address)).containsEntry("sslmode", "verify-full").containsKey("sslfactory");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "nmk",
        "//localhost/nmk",
        "//127.0.0.1:5/nmk",
        "//[::1]/nmk",
        "//db.example.org/nmk?sslmode=disable",
        "//db.example.org/nmk?sslmode=require",
        "//db.example.org/nmk?ssl=false"
      })
  void thisMachineAndAnAddressThatSaysOtherwiseAreLeftAlone(String address) {
    assertThat(added(address)).isEmpty();
  }

  @Test
  void verifyingNeedsNoRootFileButUsesOne() throws IOException {
    assertThat(added("//db.example.org/nmk?sslmode=verify-full")).containsOnlyKeys("sslfactory");
    assertThat(added("//db.example.org/nmk?sslrootcert=ca.pem")).containsOnlyKeys("sslmode");
    Files.createFile(folder.resolve("root.crt"));
    assertThat(added("//db.example.org/nmk")).containsOnlyKeys("sslmode");
  }
}
