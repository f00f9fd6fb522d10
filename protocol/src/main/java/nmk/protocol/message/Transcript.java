package nmk.protocol.message;

import java.util.List;
import java.util.stream.Stream;

/**
 * A position, as a game and the moves that lead to it. It has no players: seat 1 is the side that
 * starts, X or Red. So it has no swap2 either, which says only who places the stones.
 */
public record Transcript(@Flat Setup setup, List<Play> moves) {
  public Transcript {
    if (setup instanceof Setup.Nmk nmk && nmk.rules().hasSwap2()) {
      setup = new Setup.Nmk(nmk.size(), nmk.rules().withoutSwap2());
    }
  }

  public static Transcript of(GameRecord game) {
    return new Transcript(
        game.setup(), game.moves().stream().map(move -> move.effect().play()).toList());
  }

  public Transcript upTo(int ply) {
    return new Transcript(setup, moves.subList(0, ply));
  }

  public Transcript then(Play play) {
    return new Transcript(setup, Stream.concat(moves.stream(), Stream.of(play)).toList());
  }
}
