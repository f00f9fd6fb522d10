package nmk.protocol.message;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which game is played, and on what. What is left out, the server supplies. */
@Tagged(value = "game", orElse = "nmk")
public sealed interface Setup {
  /** Whatever the server plays when nothing is asked for. */
  Setup USUAL = new Nmk(null);

  record Nmk(@Flat @Nullable Size size, @Flat Rules rules) implements Setup {
    public Nmk {
      if (size != null) {
        rules.check(size);
      }
    }

    public Nmk(@Nullable Size size) {
      this(size, Rules.FREE);
    }
  }

  /** With no {@code cards}, the game supplies its own. */
  record Trios(List<String> grid, @Nullable List<Card> cards, List<Variant> rules, boolean shuffle)
      implements Setup {
    public static final Trios DEFAULT = new Trios(Layouts.USUAL_GRID, null, List.of(), true);

    public Trios {
      grid = Layouts.checkedGrid(grid);
      rules = Variant.checked(rules, /* forTrios= */ true);
      if (cards != null) {
        Set<String> names = new HashSet<>();
        cards.forEach(card -> Layouts.checkNew(card, names));
        Layouts.checkEnough(cards.size(), grid);
      }
    }
  }
}
