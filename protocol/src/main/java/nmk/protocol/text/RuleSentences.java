package nmk.protocol.text;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import nmk.protocol.message.Event;
import nmk.protocol.message.Summary;
import nmk.protocol.message.TimeControl;
import nmk.protocol.message.Variant;
import nmk.protocol.message.View;
import org.jspecify.annotations.Nullable;

/** States the rules that hold in a room. */
final class RuleSentences {
  private RuleSentences() {}

  /** The game in the words that would open such a room. */
  static String title(Event.State state) {
    Summary game =
        switch (state.view()) {
          case View.Nmk nmk -> new Summary.Nmk(nmk.size(), nmk.rules());
          case View.Trios trios -> new Summary.Trios(trios.rows(), trios.cols(), trios.rules());
        };
    TimeControl clock = state.settings().clock();
    return game.title() + (clock == null ? "" : ", clock " + clock.spell());
  }

  /** A script is told only what it could not know from the board. */
  static List<String> of(View view, @Nullable TimeControl clock, boolean forAPerson) {
    List<String> rules = new ArrayList<>();
    if (forAPerson) {
      rules.add(aim(view));
    }
    if (view instanceof View.Nmk nmk) {
      if (nmk.rules().exact()) {
        rules.add("Only a line of exactly " + nmk.size().k() + " wins. A longer one does not.");
      }
      requireNonNullElse(nmk.rules().variants(), List.<Variant>of())
          .forEach(variant -> rules.add(variant(variant)));
    } else if (forAPerson && view instanceof View.Trios trios) {
      trios.rules().forEach(variant -> rules.add(variant(variant)));
    }
    if (forAPerson && clock != null) {
      rules.add(clock(clock));
    }
    return rules;
  }

  private static String aim(View view) {
    return switch (view) {
      case View.Nmk nmk ->
          ("Get " + nmk.size().k() + " in a row on ")
              + (Sentences.count(nmk.size().rows(), "row") + " and ")
              + (Sentences.count(nmk.size().cols(), "column") + ".");
      case View.Trios trios ->
          ("Three Trios on "
                  + trios.rows()
                  + "x"
                  + trios.cols()
                  + ": your card flips each neighbour")
              + " whose touching side is lower. A is ten. Most cards win, those in hand too.";
    };
  }

  private static String variant(Variant variant) {
    return switch (variant) {
      case REVERSE -> "Reverse: the lower side wins, and not the higher.";
      case FALLEN_ACE -> "Fallen ace: when 1 and A meet, the one that would lose wins.";
      case SAME -> "Same: if two sides of a card equal the sides they touch, those cards flip.";
      case PLUS -> "Plus: if two sides make equal sums with those they touch, those cards flip.";
      case RENJU ->
          "Renju: X needs exactly five, and may not make six, two fours or two open threes at"
              + " once. Such points are marked #.";
      case CARO ->
          "Caro: a line does not win if it is too long, or if the other side holds both its ends.";
      case SWAP2 -> "Swap2: the starter places three stones, and the other player picks a side.";
    };
  }

  private static String clock(TimeControl clock) {
    String time =
        clock.seconds() % 60 == 0
            ? Sentences.count(clock.seconds() / 60, "minute")
            : Sentences.count(clock.seconds(), "second");
    return "Each player has "
        + time
        + (clock.increment() == 0
            ? " for the game."
            : ", and gains " + Sentences.count(clock.increment(), "second") + " a move.");
  }
}
