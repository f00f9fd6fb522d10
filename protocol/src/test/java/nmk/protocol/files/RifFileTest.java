package nmk.protocol.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.OptionalInt;
import nmk.protocol.message.Cell;
import nmk.protocol.message.GameRecord;
import nmk.protocol.message.Player;
import nmk.protocol.message.Result;
import nmk.protocol.message.Rules;
import nmk.protocol.message.Setup;
import nmk.protocol.message.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RifFileTest {
  private static final String DATABASE =
      """
      <?xml version="1.0"?>
      <database>
      <rules><rule id="3" category="1"/><rule id="8" category="2"><info>a1</info></rule></rules>
      <players><player id="1" name="Ada" surname="K&amp;B"/><player id="2" surname="Zoë"/></players>
      <games>
      <game id="40" rule="3" black="2" white="1" bresult="0">
      <move>h8 h9
      a15</move><info>b2</info></game>
      <game id="41" rule="8" black="1" white="9" bresult="0.5"><move/></game>
      </games>
      </database>
      """;

  @TempDir Path folder;

  @Test
  void aGameIsPickedByItsIdAndHasItsPlayersAndItsRule() throws Exception {
    GameRecord game = pick(DATABASE, 40);
    assertThat(game.setup()).isEqualTo(new Setup.Nmk(Size.GOMOKU, Rules.RENJU));
    assertThat(game.players()).extracting(Player::name).containsExactly("Zoë", "Ada K&B");
    assertThat(game.moves())
        .extracting(move -> move.effect().play())
        .containsExactly(new Cell(7, 7), new Cell(8, 7), new Cell(14, 0));
    assertThat(game.result()).isEqualTo(Result.of(2, Result.Reason.AWARDED));
    assertThat(pick(DATABASE, 41).setup()).isEqualTo(new Setup.Nmk(Size.GOMOKU, Rules.EXACT));
  }

  @Test
  void onlyASingleGameNeedsNoId() throws Exception {
    assertThat(parse("\n <game id='7'><move>h8</move></game>").moves()).hasSize(1);
    assertThatThrownBy(() -> parse(DATABASE))
        .hasMessage(
            "f: there are 2 games in this file; choose one by its id, with #40 after the file's name");
    assertThatThrownBy(() -> pick(DATABASE, 1)).hasMessage("f: there is no game with the id 1");
  }

  @Test
  void theEncodingThatItDeclaresIsUsed() throws Exception {
    String text = DATABASE.replace("?>", " encoding=\"windows-1252\"?>");
    Path file =
        Files.write(folder.resolve("a.rif"), text.getBytes(Charset.forName("windows-1252")));
    assertThat(SavedGame.load(file).text()).contains("Zoë");
  }

  @Test
  void aLargeDatabaseMayHaveAnyNumberOfAmpersands() throws Exception {
    assertThat(pick(DATABASE.replace("b2", "&amp;".repeat(200_000)), 40).moves()).hasSize(3);
  }

  @Test
  void noOtherFileIsRead() throws Exception {
    Path other = Files.writeString(folder.resolve("other"), "h8");
    String xml =
        "<!DOCTYPE game [<!ENTITY e SYSTEM '%s'>]><game><move>&e;</move></game>"
            .formatted(other.toUri());
    assertThatThrownBy(() -> parse(xml)).hasMessageContaining("DOCTYPE");
  }

  @Test
  void damageIsNamed() {
    assertThatThrownBy(() -> pick("\n" + DATABASE.replace("</players>", "</p>"), 40))
        .hasMessageStartingWith("f line 5: this XML cannot be read.");
    assertThatThrownBy(() -> pick(DATABASE.replace("a15", "a16"), 40))
        .hasMessage("f: in game \"40\", a16 is off the board 15-15-5");
    assertThatThrownBy(() -> parse("<html/>")).hasMessageContaining("it has no game");
  }

  private static GameRecord parse(String text) throws BadFileException {
    return SavedGame.parse(new TextFile("f", text));
  }

  private static GameRecord pick(String text, int number) throws BadFileException {
    return SavedGame.parse(new TextFile("f", text), Size.GOMOKU, OptionalInt.of(number));
  }
}
