// Runs first on every page, since WebKit's driver reports neither errors nor a socket's frames.
// Errors are kept in sessionStorage, so that they outlast their page.
(() => {
  /** @param {unknown} error */
  function note(error) {
    sessionStorage.spiedErrors = `${sessionStorage.spiedErrors ?? ""}${location.pathname}: ${error}\n`;
  }

  /** @param {ErrorEvent} event */
  function noteError({ message, target }) {
    // Firefox fails the preload of a module that is already on its way. If a module is really
    // missing, the script that imports it fails too.
    if (target.rel !== "modulepreload") note(message ?? target.outerHTML);
  }

  addEventListener("error", noteError, true);
  addEventListener("unhandledrejection", (event) => note(event.reason));
  addEventListener("securitypolicyviolation", (event) => note(`blocked ${event.blockedURI}`));
  console.error = (...parts) => note(parts.join(" "));

  window.WebSocket = class extends WebSocket {
    /** @param {string} address */
    constructor(address) {
      super(address);
      this.addEventListener("message", ({ data }) => {
        window.spiedGame = JSON.parse(data).game ?? window.spiedGame;
      });
    }
  };
})();
