package nmk.server.support;

import static java.util.regex.Pattern.DOTALL;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The examples of docs/bots.md in this copy of the project. */
public record BotPage(Path project) {
  public static final String LAST_WORDS = "(?m)^(A draw|I won|I lost)\\.$";

  public String block(String language) throws IOException {
    String page = Files.readString(project.resolve("docs/bots.md"));
    Matcher block = Pattern.compile("```" + language + "\n(.*?)```", DOTALL).matcher(page);
    assertThat(block.find()).as("a block of %s", language).isTrue();
    return block.group(1);
  }

  public Path saveBotIn(Path folder) throws IOException {
    return Files.writeString(Files.createDirectories(folder).resolve("Bot.java"), block("java"));
  }
}
