package nmk.protocol.message;

/** What a player does when it is their turn: a move or, in the opening of swap2, a choice. */
public sealed interface Action permits Play, Action.Choice {
  record Choice(Take take) implements Action {}
}
