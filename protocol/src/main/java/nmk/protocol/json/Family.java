package nmk.protocol.json;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import nmk.protocol.message.ErrorCode;
import nmk.protocol.message.Printable;
import nmk.protocol.message.Tagged;
import nmk.protocol.message.WireName;
import org.jspecify.annotations.Nullable;

/** A sealed interface's records, and how an object shows which of them it is. */
final class Family {
  private static final ClassValue<Family> FAMILIES =
      new ClassValue<>() {
        @Override
        protected Family computeValue(Class<?> type) {
          return new Family(type);
        }
      };

  // Copied from the annotation, whose methods are slow.
  private final @Nullable String tag;
  private final String usual;
  private final Map<String, Class<?>> members = new LinkedHashMap<>();
  private final Map<Class<?>, String> tags = new HashMap<>();

  private Family(Class<?> type) {
    Tagged tagged = type.getAnnotation(Tagged.class);
    tag = tagged == null ? null : tagged.value();
    usual = tagged == null ? "" : tagged.orElse();
    addMembersOf(type);
  }

  private void addMembersOf(Class<?> type) {
    for (Class<?> member : type.getPermittedSubclasses()) {
      if (member.isInterface()) {
        addMembersOf(member);
        continue;
      }
      WireName renamed = member.getAnnotation(WireName.class);
      String name =
          renamed == null ? member.getSimpleName().toLowerCase(Locale.ROOT) : renamed.value();
      members.put(name, member);
      tags.put(member, tag == null ? "" : "\"" + tag + "\":\"" + name + "\",");
    }
  }

  static Family of(Class<?> type) {
    return FAMILIES.get(type);
  }

  /** The field that names the member, as JSON with its comma. Empty in a family without a tag. */
  String tagOf(Object member) {
    return requireNonNull(tags.get(member.getClass()));
  }

  Class<?> memberFor(Fields fields) throws BadMessageException {
    if (tag == null) {
      return closestTo(fields);
    }
    Object name = fields.take(tag);
    Class<?> member = members.get(name == null ? usual : name);
    if (member != null) {
      return member;
    }
    String choices = "\"" + tag + "\" must be one of " + String.join(", ", members.keySet());
    if (name instanceof String unknown && tag.equals("type")) {
      throw new BadMessageException(
          ErrorCode.UNKNOWN_TYPE, Printable.quote(unknown) + " is unknown: " + choices + ".", null);
    }
    throw BadMessageException.badField("The field " + choices);
  }

  /** Without a tag, the first record that accounts for the most fields. */
  private Class<?> closestTo(Fields fields) {
    Class<?> closest = Record.class;
    int most = -1;
    for (Class<?> member : members.values()) {
      int matches = Shape.of(member).matches(fields);
      if (matches > most) {
        closest = member;
        most = matches;
      }
    }
    return closest;
  }
}
