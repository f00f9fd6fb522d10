package nmk.server.room;

import java.util.List;

/** All that is needed to set a room's table again: what its entries come to. */
public record SavedRoom(Sitting sitting, List<Entry.Moved> moves) {}
