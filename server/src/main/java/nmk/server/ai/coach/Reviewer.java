package nmk.server.ai.coach;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import nmk.protocol.message.Event;
import nmk.protocol.message.Outlook;
import nmk.protocol.message.Play;
import nmk.protocol.message.Slip;
import nmk.server.game.Game;
import org.jspecify.annotations.Nullable;

/** Holds each move of a game against the best one. */
public final class Reviewer {
  /** For each position of a review, unless the caller wants it more thorough. */
  public static final int USUAL_NODES = 7000;

  /** A move is marked only after a look that is so many times longer. */
  private static final int CLOSER = 3;

  /** A glance has so many times fewer nodes. A shorter game is reviewed soon enough without. */
  private static final int GLANCE = 10;

  private static final int MOVES_FOR_A_GLANCE = 20;

  // What a move has to cost, as a share of the point.
  private static final double INACCURACY = 0.1;
  private static final double MISTAKE = 0.2;
  private static final double BLUNDER = 0.3;

  /** In Three Trios, a move that keeps the result may still give away so much of the margin. */
  private static final int INACCURACY_IN_CARDS = 4;

  /** Both are for the mover. */
  private record Comparison(Outlook played, Outlook best) {
    double cost() {
      return best.chance() - played.chance();
    }

    @Nullable Slip slip() {
      if (played.move().equals(best.move())) {
        return null;
      }
      double cost = cost();
      boolean changesTheEnd =
          (best.isForcedWin() && !played.isForcedWin())
              || (Objects.equals(best.winsIn(), 1) && !Objects.equals(played.winsIn(), 1))
              || (played.isForcedLoss() && !best.isForcedLoss());
      Integer most = best.margin();
      Integer kept = played.margin();
      boolean costsCards = most != null && kept != null && most - kept >= INACCURACY_IN_CARDS;
      if (cost >= MISTAKE) {
        return cost >= BLUNDER ? Slip.BLUNDER : Slip.MISTAKE;
      }
      return cost >= INACCURACY || changesTheEnd || costsCards ? Slip.INACCURACY : null;
    }

    /** What was found after the move was searched a move deeper, and so counts first. */
    Outlook value() {
      return played.move().equals(best.move()) || played.chance() > best.chance() ? played : best;
    }
  }

  private final Analyst analyst;
  private final long nodes;

  public Reviewer(Analyst analyst, long nodes) {
    this.analyst = analyst;
    this.nodes = nodes;
  }

  /**
   * Takes the moves back one by one, and tells the verdict on each. From the end, each search
   * begins with what the later ones have found. Only the move that looks worst is told out of turn,
   * so that a person soon has something to read. The first {@code opening} moves get no mark.
   */
  public void review(Game game, int opening, Consumer<Event.Reviewed> verdicts) {
    Map<Integer, Comparison> told = new HashMap<>();
    if (game.ply() > MOVES_FOR_A_GLANCE) {
      worstAtAGlance(game.copy(), opening)
          .ifPresent(worst -> {
            Play move = worst.move(worst.ply());
            worst.undo();
            Comparison both = lookCloser(worst, move);
            verdicts.accept(verdict(worst, both, both.slip()));
            told.put(worst.ply() + 1, both);
          });
    }
    Outlook reply = null;
    for (int ply = game.ply(); ply > 0; ply--) {
      Comparison both = takeBack(game, reply, nodes);
      if (told.containsKey(ply)) {
        both = told.get(ply);
      } else {
        both = ply > opening && both.slip() != null ? lookCloser(game, both.played().move()) : both;
        verdicts.accept(verdict(game, both, ply > opening ? both.slip() : null));
      }
      reply = both.value();
    }
  }

  /** {@code reply} is what the next move was found to be worth, if there was one. */
  private Comparison takeBack(Game game, @Nullable Outlook reply, long budget) {
    Play move = game.move(game.ply());
    game.undo();
    Outlook played =
        reply == null ? analyst.after(game, move, budget) : Analyst.before(reply, move);
    return new Comparison(played, analyst.best(game, budget));
  }

  /** The game up to the move that a short search likes least. It uses {@code game} up. */
  private Optional<Game> worstAtAGlance(Game game, int opening) {
    Game worst = null;
    double highest = INACCURACY;
    Outlook reply = null;
    while (game.ply() > opening) {
      Comparison both = takeBack(game, reply, nodes / GLANCE);
      if (both.slip() != null && both.cost() > highest) {
        highest = both.cost();
        worst = game.copy();
        worst.play(both.played().move());
      }
      reply = both.value();
    }
    return Optional.ofNullable(worst);
  }

  /** The verdict on a move that the rules forbid, and that has lost the game. */
  public Event.Reviewed foul(Game before, Play move) {
    Outlook lost = new Outlook(List.of(move), 0, null, null).turnedAt(before.ply());
    Outlook best = analyst.best(before, nodes).turnedAt(before.ply());
    return new Event.Reviewed(
        before.ply() + 1, lost, best.move(), Slip.BLUNDER, "It is a foul, and loses.", best);
  }

  /** Judges the last move of the game, as a review would. */
  public Event.Tried judgeLast(Game game) {
    Play move = game.move(game.ply());
    game.undo();
    Comparison both = lookCloser(game, move);
    List<Play> line = both.played().line();
    Play reply = line.size() > 1 ? line.get(1) : null;
    return both.slip() == null
        ? new Event.Tried(true, "That is a good move.", reply, null)
        : new Event.Tried(
            false, Faults.withoutTheAnswer(game, both.played(), both.best()), reply, null);
  }

  private Comparison lookCloser(Game game, Play move) {
    long more = CLOSER * nodes;
    Outlook played = analyst.after(game, move, more);
    Outlook best = analyst.best(game, more);
    if (best.isForcedWin() || new Comparison(played, best).slip() == null) {
      return new Comparison(played, best);
    }
    // A search can miss what it would see a move later, so its choice gets the same test.
    Outlook tested = analyst.after(game, best.move(), more);
    if (best.chance() - tested.chance() >= INACCURACY) {
      Outlook second = analyst.after(game, analyst.best(game, more).move(), more);
      tested = second.chance() > tested.chance() ? second : tested;
    }
    return new Comparison(played, tested);
  }

  private static Event.Reviewed verdict(Game before, Comparison both, @Nullable Slip slip) {
    int ply = before.ply();
    return new Event.Reviewed(
        ply + 1,
        both.played().turnedAt(ply),
        both.value().move(),
        slip,
        slip == null ? null : Faults.of(before, both.played(), both.best()),
        slip == null ? null : both.best().turnedAt(ply));
  }
}
