package nmk.protocol.message;

/** Why a request was refused. */
public enum ErrorCode {
  BAD_JSON,
  BAD_REQUEST,
  UNKNOWN_TYPE,
  NO_SUCH_ROOM,
  ROOM_FULL,
  NOT_IN_ROOM,
  ALREADY_IN_ROOM,
  NOT_YOUR_TURN,
  ILLEGAL_MOVE,
  STALE,
  NOT_PLAYING,
  BAD_TOKEN,
  TOO_LONG,
  RATE_LIMITED,
  SERVER_FULL,
  NOT_ALLOWED,
  UNAVAILABLE,
  NAME_TAKEN
}
