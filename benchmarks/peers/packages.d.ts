// Left untyped, so that the scripts can be checked without installing the peers.
declare module "@colyseus/*";
declare module "boardgame.io/*";
declare module "msgpackr";
declare module "ws";
