// The server has Preact at /preact.js. This gives the type checker its types.
export * from "preact";
