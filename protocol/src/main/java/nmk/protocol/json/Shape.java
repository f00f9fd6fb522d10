package nmk.protocol.json;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import nmk.protocol.message.Flat;
import nmk.protocol.message.WireName;
import org.jspecify.annotations.Nullable;

/** A record's components as JSON fields. The record is the only place that lists them. */
final class Shape {
  private static final ClassValue<Shape> SHAPES =
      new ClassValue<>() {
        @Override
        protected Shape computeValue(Class<?> type) {
          try {
            return new Shape(type);
          } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
          }
        }
      };

  /**
   * @param key the name as JSON, with its colon
   * @param preset the value in the record's {@code DEFAULT}. With none, a flag is off.
   */
  record Part(
      String name,
      String key,
      Type type,
      boolean flat,
      boolean nullable,
      @Nullable Object preset,
      Field field) {
    @Nullable Object in(Object record) {
      try {
        return field.get(record);
      } catch (ReflectiveOperationException e) {
        throw new IllegalStateException(e);
      }
    }
  }

  final List<Part> parts = new ArrayList<>();
  private final Constructor<?> constructor;

  private Shape(Class<?> type) throws ReflectiveOperationException {
    Object defaults = null;
    for (Field field : type.getFields()) {
      if (field.getName().equals("DEFAULT")) {
        defaults = field.get(null);
      }
    }
    List<Class<?>> types = new ArrayList<>();
    for (RecordComponent component : type.getRecordComponents()) {
      WireName renamed = component.getAnnotation(WireName.class);
      String name = renamed == null ? component.getName() : renamed.value();
      Field field = type.getDeclaredField(component.getName());
      field.setAccessible(true);
      types.add(component.getType());
      Object off = component.getType() == boolean.class ? Boolean.FALSE : null;
      parts.add(
          new Part(
              name,
              "\"" + name + "\":",
              component.getGenericType(),
              component.isAnnotationPresent(Flat.class),
              component.getAnnotatedType().isAnnotationPresent(Nullable.class),
              defaults == null ? off : field.get(defaults),
              field));
    }
    constructor = type.getDeclaredConstructor(types.toArray(new Class<?>[0]));
    constructor.setAccessible(true);
  }

  static Shape of(Class<?> type) {
    return SHAPES.get(type);
  }

  /** How many of this record's fields the object has. */
  int matches(Fields fields) {
    int count = 0;
    for (Part part : parts) {
      count += fields.has(part.name()) ? 1 : 0;
    }
    return count;
  }

  Object build(@Nullable Object[] values) throws BadMessageException {
    try {
      return constructor.newInstance(values);
    } catch (InvocationTargetException e) {
      if (e.getCause() instanceof IllegalArgumentException failedCheck) {
        throw BadMessageException.badField(String.valueOf(failedCheck.getMessage()));
      }
      throw new IllegalStateException(e);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}
