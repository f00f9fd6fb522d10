package nmk.protocol.json;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import nmk.protocol.message.Cell;
import org.jspecify.annotations.Nullable;

/** Turns a JSON tree into records, and names the field that does not fit. */
enum RecordReader {
  /** For requests and files, where an unknown field is a slip. */
  STRICT,
  /** For events, which a newer server may extend. */
  TOLERANT;

  <T> T read(Class<T> type, Fields fields) throws BadMessageException {
    Object record = gather(type, fields);
    if (this == STRICT) {
      fields.refuseLeftovers();
    }
    return type.cast(record);
  }

  private Object gather(Class<?> type, Fields fields) throws BadMessageException {
    Shape shape = Shape.of(type.isInterface() ? Family.of(type).memberFor(fields) : type);
    @Nullable Object[] values = new Object[shape.parts.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = part(shape.parts.get(i), fields);
    }
    return shape.build(values);
  }

  private @Nullable Object part(Shape.Part part, Fields fields) throws BadMessageException {
    if (part.flat()) {
      Class<?> type = (Class<?>) part.type();
      return part.nullable() && Shape.of(type).matches(fields) == 0 ? null : gather(type, fields);
    }
    Object json = fields.take(part.name());
    if (json != null) {
      return value(part.name(), part.type(), json);
    }
    if (part.preset() == null && !part.nullable()) {
      throw BadMessageException.badField("The field \"" + part.name() + "\" is missing");
    }
    return part.preset();
  }

  private Object value(String name, Type type, Object json) throws BadMessageException {
    if (type instanceof ParameterizedType list) {
      List<Object> values = new ArrayList<>();
      for (Object element : expect(name, json, List.class, "a list")) {
        try {
          values.add(value(name, list.getActualTypeArguments()[0], element));
        } catch (BadMessageException e) {
          throw e.inEntry(values.size() + 1, name);
        }
      }
      return List.copyOf(values);
    }
    Class<?> target = (Class<?>) type;
    if (target == int.class || target == Integer.class) {
      return integer(name, json);
    }
    if (target == long.class || target == Long.class) {
      return whole(name, json);
    }
    if (target == double.class || target == Double.class) {
      return Double.parseDouble(expect(name, json, JsonTree.Numeral.class, "a number").text());
    }
    if (target == String.class) {
      return expect(name, json, String.class, "a string");
    }
    if (target == boolean.class || target == Boolean.class) {
      return expect(name, json, Boolean.class, "true or false");
    }
    if (target.isEnum()) {
      return constant(name, target.getEnumConstants(), json);
    }
    if (target.isAssignableFrom(Cell.class) && !(json instanceof Fields)) {
      if (json instanceof List<?> pair && pair.size() == 2) {
        return new Cell(integer(name, pair.get(0)), integer(name, pair.get(1)));
      }
      throw mistyped(name, "made of [row,col] pairs");
    }
    return read(target, expect(name, json, Fields.class, "made of objects"));
  }

  private static int integer(String name, Object json) throws BadMessageException {
    long value = whole(name, json);
    if (value != (int) value) {
      throw mistyped(name, "a whole number of at most 32 bits");
    }
    return (int) value;
  }

  private static long whole(String name, Object json) throws BadMessageException {
    try {
      return Long.parseLong(expect(name, json, JsonTree.Numeral.class, "a number").text());
    } catch (NumberFormatException _) {
      throw mistyped(name, "a whole number of at most 64 bits");
    }
  }

  private static Object constant(String name, Object[] constants, Object json)
      throws BadMessageException {
    List<String> words = new ArrayList<>();
    for (Object constant : constants) {
      words.add(RecordWriter.word((Enum<?>) constant));
    }
    int index = json instanceof String word ? words.indexOf(word) : -1;
    if (index < 0) {
      throw mistyped(name, "one of " + String.join(", ", words));
    }
    return constants[index];
  }

  private static <T> T expect(String name, Object json, Class<T> type, String expected)
      throws BadMessageException {
    if (!type.isInstance(json)) {
      throw mistyped(name, expected);
    }
    return type.cast(json);
  }

  private static BadMessageException mistyped(String name, String expected) {
    return BadMessageException.badField("The field \"" + name + "\" must be " + expected);
  }
}
