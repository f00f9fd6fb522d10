package nmk.protocol.files;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import nmk.protocol.message.Printable;
import nmk.protocol.message.Size;

/** Reads N, M and K, one word after another. Each refusal says what was expected and what came. */
public final class Sizes {
  private static final List<String> NAMES =
      List.of("the number of rows", "the number of columns", "the number in a row to win");
  private static final Pattern WHOLE_NUMBER = Pattern.compile("[0-9]+");
  private static final Pattern COMMA = Pattern.compile(" ?, ?");
  private static final Pattern DASH = Pattern.compile("(?<=[^ -])-| - ");
  private static final Pattern SPACE = Pattern.compile(" ");

  private final List<Integer> numbers = new ArrayList<>();

  Sizes() {}

  /**
   * The size written as {@code 6-7-4}, {@code 6,7,4} or {@code 6 7 4}.
   *
   * @throws IllegalArgumentException with the cause as its message
   */
  public static Size parse(String text) {
    Sizes sizes = new Sizes();
    words(TextFile.tidy(text)).forEach(sizes::add);
    return sizes.size();
  }

  /** Splits at one kind of separator only, so that "3,5 3" is not taken for three numbers. */
  static List<String> words(String line) {
    Pattern separator = line.contains(",") ? COMMA : DASH.matcher(line).find() ? DASH : SPACE;
    return List.of(separator.split(line, -1));
  }

  void add(String word) {
    if (numbers.size() == NAMES.size()) {
      throw expected("only three numbers", "a fourth value, " + Printable.quote(word));
    }
    String name = NAMES.get(numbers.size());
    if (!WHOLE_NUMBER.matcher(word).matches()) {
      throw expected(name, word.isEmpty() ? "nothing" : Printable.quote(word));
    }
    int most = numbers.size() < 2 ? Size.MAX_SIDE : Math.max(numbers.get(0), numbers.get(1));
    double value = Double.parseDouble(word); // An int would overflow before the range is checked.
    if (value < 1 || value > most) {
      throw expected(name + ", from 1 to " + most, Printable.quote(word));
    }
    numbers.add((int) value);
  }

  Size size() {
    if (numbers.size() < NAMES.size()) {
      throw expected(NAMES.get(numbers.size()), "nothing");
    }
    return new Size(numbers.get(0), numbers.get(1), numbers.get(2));
  }

  private static IllegalArgumentException expected(String wanted, String found) {
    return new IllegalArgumentException("expected " + wanted + ", found " + found);
  }
}
