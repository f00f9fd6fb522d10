package nmk.client;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LinkTest {
  @Test
  void aTraceShowsAnErrorsCodeButNoSecret() {
    String line = "{'token':'a1','key':'b2','code':'K7QM2XACFHJ','code':'bad_token'}";
    assertThat(Link.masked(line.replace('\'', '"')).replace('"', '\''))
        .isEqualTo("{'token':'***','key':'***','code':'***','code':'bad_token'}");
  }
}
