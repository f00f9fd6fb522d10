// Style sheets for the parts of the page that are loaded later.

/** A part awaits this as it is imported, so that it is never drawn bare. @param {string} href */
export const loadStyles = (href) =>
  new Promise((onload, onerror) => {
    const sheet = { rel: "stylesheet", href, onload, onerror };
    document.head.append(Object.assign(document.createElement("link"), sheet));
  });
