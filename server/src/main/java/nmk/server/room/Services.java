package nmk.server.room;

import java.util.Random;
import java.util.concurrent.Executor;
import nmk.server.ai.Computer;
import nmk.server.game.Rulebook;

/**
 * What the rooms use of the world.
 *
 * @param thread runs work on the thread that owns the rooms
 * @param random the source of secrets and deals
 */
public record Services(
    Rulebook rulebook, Computer computer, Journal journal, Executor thread, Random random) {}
