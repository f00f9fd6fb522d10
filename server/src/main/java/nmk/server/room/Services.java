package nmk.server.room;

import java.time.InstantSource;
import java.util.Random;
import java.util.concurrent.Executor;
import java.util.function.LongSupplier;
import nmk.server.ai.Computer;
import nmk.server.game.Rulebook;
import nmk.server.journal.Store;

/**
 * What the rooms use of the world.
 *
 * @param thread runs work on the thread that owns the rooms
 * @param background runs work that is too long for that thread
 * @param heapBytes the most that the heap can grow to
 * @param random the source of secrets and deals
 * @param nanos a clock that never goes back
 */
public record Services(
    Rulebook rulebook,
    Computer computer,
    Store store,
    Executor thread,
    Executor background,
    long heapBytes,
    Random random,
    LongSupplier nanos,
    InstantSource calendar) {}
