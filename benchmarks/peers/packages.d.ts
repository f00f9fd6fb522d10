// Left untyped, so that the scripts can be checked without installing the peers.
// Each is named in full, since a pattern would give way to the package once that is installed.
declare module "@colyseus/core";
declare module "@colyseus/ws-transport";
declare module "boardgame.io/dist/cjs/core.js";
declare module "boardgame.io/dist/cjs/server.js";
declare module "msgpackr";
declare module "ws";
