package nmk.client.screen;

/** What a key means to a full screen. */
enum Key {
  UP,
  DOWN,
  LEFT,
  RIGHT,
  ENTER,
  BACKSPACE,
  PAGE_UP,
  PAGE_DOWN,
  WHEEL_UP,
  WHEEL_DOWN,
  REDRAW,
  /** It goes into the line that is being typed. */
  OTHER
}
