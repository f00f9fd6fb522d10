package nmk.protocol.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.util.List;
import nmk.protocol.message.Card;
import nmk.protocol.message.Layouts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TriosFilesTest {
  private static final List<String> ONE_CELL = List.of("C");

  private static TextFile file(String text) throws BadFileException {
    return TextFile.read("f", new ByteArrayInputStream(text.replace('/', '\n').getBytes(UTF_8)));
  }

  @Test
  void aGridAsPeopleSaveItIsTheSameGrid() throws Exception {
    assertThat(GridFile.parse(file("\uFEFF# mine\r//  2\t3 # sides\r/ cxC\r//XXc")))
        .containsExactly("CXC", "XXC");
  }

  @Test
  void aCommentStartsOnlyAtAWordAndNamesKeepTheirCase() throws Exception {
    assertThat(
            CardFile.parse(
                file("\uFEFFKing\t1 2  a 10 #best\r//#REF! 1 1 1 1/king A 9 8 7/C# 1 1 1 1"),
                ONE_CELL))
        .containsExactly(
            new Card("King", 1, 2, 10, 10),
            new Card("king", 10, 9, 8, 7),
            new Card("C#", 1, 1, 1, 1));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''              | f line 1: expected the numbers of rows and columns
          CCC/CCC         | f line 1: expected the numbers
          1.5 3/CCC       | f line 1: expected the numbers
          21 1/C          | f line 1: the number of rows must be from 1 to 20
          1 3/CCC/CCC     | f line 3: there are more rows
          3 3/CCC         | f line 2: the file ends after 1 rows
          2 3/CCC//CC     | f line 4: the row "CC" has 2 letters
          1 3/COC         | f line 2: a row of the grid has only the letters C and X
          1 3/CXC         | f line 1: the grid has an even number of card cells (2)
          1 1/X           | f line 1: the grid has an even number of card cells (0)
          """)
  void aWrongGridNamesItsLineAndCause(String text, String message) {
    assertThatThrownBy(() -> GridFile.parse(file(text))).hasMessageStartingWith(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a 1 2 3                       | f line 1: expected a name and four values
          Old King 1 2 3 4              | f line 1: expected a name and four values
          a 1 2 3 4/b 1 2 3 11          | f line 2: a value is 1 to 9
          a 0 2 3 4                     | f line 1: a value is 1 to 9
          a 1 1 1 1/b 1 1 1 1/a 2 2 2 2 | f line 3: the name "a" is repeated
          a 1 2 3 4                     | f line 1: there are too few cards
          abcdefghijklmnopqrstuvwxyz1234567 1 1 1 1 | f line 1: a card's name must be one word of 1 to 32
          """)
  void aWrongDeckNamesItsLineAndCause(String text, String message) {
    assertThatThrownBy(() -> CardFile.parse(file(text), ONE_CELL)).hasMessageStartingWith(message);
  }

  @Test
  void theShippedGridsArePlayable() {
    assertThat(GridFile.SHIPPED.stream().map(GridFile::shipped).map(Layouts::cardCells))
        .containsExactly(13, 13, 13, 25);
  }

  @Test
  void aSpreadsheetsDeckAndGridAreRead() throws Exception {
    String deck =
        "Name;North;South;East;West;/\"a;b\";1;2;A;10;/;;;;;/\"Owl\",\"4\",3,2,1,/x,y 1 1 1 1";
    assertThat(CardFile.parse(file(deck), ONE_CELL))
        .containsExactly(
            new Card("a;b", 1, 2, 10, 10),
            new Card("Owl", 4, 3, 2, 1),
            new Card("x,y", 1, 1, 1, 1));
    assertThat(GridFile.parse(file("2,3,/C,X,C/,,/X,X,C"))).containsExactly("CXC", "XXC");
  }
}
