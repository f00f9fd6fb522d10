package nmk.protocol.json;

import java.util.Map;
import nmk.protocol.message.Printable;
import org.jspecify.annotations.Nullable;

/** A JSON object whose fields are taken one by one, so that what is left over is unknown. */
final class Fields {
  private final Map<String, Object> values;

  Fields(Map<String, Object> values) {
    this.values = values;
  }

  boolean has(String name) {
    return values.containsKey(name);
  }

  @Nullable Object take(String name) throws BadMessageException {
    Object value = values.remove(name);
    if (value == JsonTree.Gap.REPEATED) {
      throw BadMessageException.badField("The field " + Printable.quote(name) + " is repeated");
    }
    return value;
  }

  void refuseLeftovers() throws BadMessageException {
    if (!values.isEmpty()) {
      String name = values.keySet().iterator().next();
      throw BadMessageException.badField("The field " + Printable.quote(name) + " is unknown");
    }
  }
}
