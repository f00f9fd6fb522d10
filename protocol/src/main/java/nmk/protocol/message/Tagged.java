package nmk.protocol.message;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** The JSON field that says which of a sealed family's records an object is. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Tagged {
  String value();

  /** The record that is meant when the field is left out; empty if it must be there. */
  String orElse() default "";
}
