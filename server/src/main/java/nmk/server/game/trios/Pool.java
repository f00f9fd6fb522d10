package nmk.server.game.trios;

import java.util.Arrays;
import java.util.stream.IntStream;

/** A set of numbers, taken out one by one and put back in reverse, each in constant time. */
final class Pool {
  private final int[] items;
  private final int[] places;
  private int size;

  Pool(int from, int to) {
    items = IntStream.range(from, to).toArray();
    places = new int[to];
    Arrays.setAll(places, item -> Math.max(0, item - from));
    size = items.length;
  }

  int size() {
    return size;
  }

  int get(int place) {
    return items[place];
  }

  boolean contains(int item) {
    return item < places.length && places[item] < size && items[places[item]] == item;
  }

  void take(int item) {
    put(items[--size], places[item]);
  }

  /** Restores the order too, so that a loop may try a move and go on. */
  void putBack(int item) {
    int place = places[item];
    put(items[place], size++);
    put(item, place);
  }

  private void put(int item, int place) {
    items[place] = item;
    places[item] = place;
  }
}
