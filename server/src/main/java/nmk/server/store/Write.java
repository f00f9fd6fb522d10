package nmk.server.store;

import java.util.List;
import java.util.function.Consumer;
import nmk.server.room.Entry;

/** A room's entries on their way to the disk. */
record Write(String room, List<Entry> entries, Consumer<Boolean> done) {}
