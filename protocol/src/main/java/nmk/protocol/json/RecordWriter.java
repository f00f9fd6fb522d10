package nmk.protocol.json;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Locale;
import nmk.protocol.message.Cell;
import org.jspecify.annotations.Nullable;

/** Writes records as JSON. A field that is null is left out. */
final class RecordWriter {
  private RecordWriter() {}

  static String write(Class<?> type, Object record, @Nullable String id) {
    TextWriter text = new TextWriter();
    try {
      JsonWriter out = new JsonWriter(text).beginObject();
      fields(out, type, record);
      if (id != null) {
        out.name("id").jsonValue(id);
      }
      out.endObject();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  private static void fields(JsonWriter out, Class<?> declared, Object record) throws IOException {
    // Not isSealed, which asks the JVM for the permitted classes each time.
    if (declared.isInterface()) {
      Family family = Family.of(declared);
      if (family.tagField() != null) {
        out.name(family.tagField()).value(family.nameOf(record));
      }
    }
    for (Shape.Part part : Shape.of(record.getClass()).parts) {
      Object value = part.in(record);
      if (value != null && part.flat()) {
        fields(out, (Class<?>) part.type(), value);
      } else if (value != null) {
        value(out.name(part.name()), part.type(), value);
      }
    }
  }

  private static void value(JsonWriter out, Type declared, Object value) throws IOException {
    switch (value) {
      case Number number -> out.value(number.longValue());
      case String text -> out.value(text);
      case Boolean flag -> out.value(flag.booleanValue());
      case Enum<?> constant -> out.value(word(constant));
      case Cell cell -> out.beginArray().value(cell.row()).value(cell.col()).endArray();
      case List<?> list -> {
        out.beginArray();
        for (Object element : list) {
          value(out, ((ParameterizedType) declared).getActualTypeArguments()[0], element);
        }
        out.endArray();
      }
      default -> {
        fields(out.beginObject(), (Class<?>) declared, value);
        out.endObject();
      }
    }
  }
}
