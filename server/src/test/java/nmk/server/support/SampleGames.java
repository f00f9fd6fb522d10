package nmk.server.support;

/** Short saved games. */
public final class SampleGames {
  /** Seat 2 starts, and wins along the top row. */
  public static final String WON_PSQ =
      """
      Piskvorky 6x5, 0:0, 1
      1,1,0
      1,2,0
      2,1,0
      2,2,0
      3,1,0
      3,2,0
      4,1,0
      4,2,0
      5,1,0
      left.zip
      right.zip
      -1
      """;

  public static final String WON_JSON =
      """
      {"room":"KXQM","number":1,"game":"nmk","rows":2,"cols":3,"k":2,"opponent":"human","first":1,
       "players":[{"seat":1,"name":"Ada","symbol":"X","connected":true},
                  {"seat":2,"name":"Bo","symbol":"O","connected":true}],
       "moves":[{"ply":1,"seat":1,"row":0,"col":0,"symbol":"X","turn":2},
                {"ply":2,"seat":2,"row":1,"col":2,"symbol":"O","turn":1},
                {"ply":3,"seat":1,"row":0,"col":1,"symbol":"X","turn":0}],
       "result":{"winner":1,"reason":"line","length":2,"line":[[0,0],[0,1]]}}
      """;

  public static final String RESIGNED_JSON =
      """
      {"type":"recorded","number":2,"rows":3,"cols":3,"k":3,"clock":{"seconds":60,"increment":1},
       "first":2,"players":[],
       "moves":[{"ply":1,"seat":2,"row":1,"col":1,"symbol":"X","turn":1,"clocks":[60000,60500]}],
       "result":{"winner":2,"reason":"resign"},"id":7}
      """;

  private SampleGames() {}
}
