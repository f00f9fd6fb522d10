package nmk.protocol.json;

import com.google.gson.JsonPrimitive;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Locale;
import nmk.protocol.message.Cell;
import nmk.protocol.message.Take;
import org.jspecify.annotations.Nullable;

/**
 * Writes records as JSON. A field that is null is left out. Gson's writer is left only the strings
 * that need escapes, which gains a server 4%.
 */
final class RecordWriter {
  private final StringBuilder out = new StringBuilder(96);

  private RecordWriter() {}

  static String write(Class<?> type, Object record, @Nullable String id) {
    RecordWriter writer = new RecordWriter();
    writer.object(type, record, id);
    return writer.out.toString();
  }

  static String word(Enum<?> constant) {
    return constant instanceof Take take ? take.word() : constant.name().toLowerCase(Locale.ROOT);
  }

  private void object(Class<?> declared, Object record, @Nullable String id) {
    out.append('{');
    fields(declared, record);
    if (id != null) {
      out.append("\"id\":").append(id).append(',');
    }
    close('}');
  }

  private void fields(Class<?> declared, Object record) {
    // Not isSealed, which asks the JVM for the permitted classes each time.
    if (declared.isInterface()) {
      out.append(Family.of(declared).tagOf(record));
    }
    for (Shape.Part part : Shape.of(record.getClass()).parts) {
      Object value = part.in(record);
      if (value != null && part.flat()) {
        fields((Class<?>) part.type(), value);
      } else if (value != null) {
        out.append(part.key());
        value(part.type(), value);
        out.append(',');
      }
    }
  }

  private void value(Type declared, Object value) {
    switch (value) {
      case Integer number -> out.append(number.intValue());
      case String text -> string(text);
      case Cell cell ->
          out.append('[').append(cell.row()).append(',').append(cell.col()).append(']');
      case Record record -> object((Class<?>) declared, record, null);
      case Enum<?> constant -> string(word(constant));
      case List<?> list -> list(((ParameterizedType) declared).getActualTypeArguments()[0], list);
      case Long number -> out.append(number.longValue());
      case Double number when number == number.longValue() -> out.append(number.longValue());
      case Double number -> out.append(number.doubleValue());
      case Boolean flag -> out.append(flag.booleanValue());
      default -> throw new IllegalArgumentException("No JSON for " + value.getClass());
    }
  }

  private void list(Type declared, List<?> elements) {
    out.append('[');
    for (Object element : elements) {
      value(declared, element);
      out.append(',');
    }
    close(']');
  }

  private void string(String text) {
    for (int i = 0; i < text.length(); i++) {
      char next = text.charAt(i);
      if (next < ' ' || next > '~' || next == '"' || next == '\\') {
        out.append(new JsonPrimitive(text));
        return;
      }
    }
    out.append('"').append(text).append('"');
  }

  /** Each field and element ends with a comma, and the last one's gives way to the bracket. */
  private void close(char bracket) {
    int last = out.length() - 1;
    if (out.charAt(last) == ',') {
      out.setCharAt(last, bracket);
    } else {
      out.append(bracket);
    }
  }
}
