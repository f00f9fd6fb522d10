package nmk.client;

/** How this program is started, for messages that tell a person what to type. */
public final class Program {
  private Program() {}

  /** As the launcher was called. Whoever runs the bare jar is told its usual name. */
  public static String command() {
    return System.getProperty("nmk.command", "./nmk");
  }
}
