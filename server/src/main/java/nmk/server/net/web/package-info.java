/** The web port's pipeline: the page's files, health and metrics, and the WebSocket. */
@NullMarked
package nmk.server.net.web;

import org.jspecify.annotations.NullMarked;
