// Starts the engine, and says how that is going. These words cannot wait for the game's own.
'use strict';

/** @param {object} config The engine's settings, as the export wrote them. */
async function load(config) {
  const [status, progress, message] = ['status', 'progress', 'message'].map((id) => document.getElementById(id));
  const stop = (/** @type {string} */ reason) => {
    message.textContent = reason;
    progress.hidden = true;
    status.hidden = false;
    document.getElementById('canvas').inert = true;
  };
  const fail = (/** @type {unknown} */ cause) => stop(`The game has stopped. Reload the page to try again.\n${cause}`);

  if (location.protocol === 'file:' || !isSecureContext) {
    return stop('This game must be opened from a web address that starts with https://.');
  }
  if (!window.Engine) return fail(`${config.executable}.js did not load.`);
  if (!Engine.isWebGLAvailable(2)) {
    return stop('This game needs WebGL 2, which this browser does not have or has turned off.\n'
      + 'Turn on hardware acceleration in its settings, or try another browser.');
  }
  addEventListener('error', (event) => fail(event.message));
  addEventListener('unhandledrejection', (event) => status.hidden || fail(event.reason));

  // The engine's own count leaves out the two largest files.
  const plainFetch = window.fetch;
  window.fetch = async (...request) => {
    const response = await plainFetch(...request);
    response.clone().body?.pipeTo(new WritableStream({
      write(/** @type {Uint8Array} */ bytes) {
        progress.value += bytes.length;
        if (!progress.hidden) message.textContent = `Loading: ${Math.floor(progress.position * 100)}%`;
      },
    }));
    return response;
  };

  // The game has no service worker, and the engine's search for one is an error where storage is refused.
  delete Navigator.prototype.serviceWorker;

  let lastError = '';
  addEventListener('gameended', (event) => (event.detail === 0 ? stop('The game has ended.') : fail(lastError)));
  message.textContent = 'Loading';
  try {
    await new Engine(config).startGame({
      persistentPaths: [],
      onPrintError(/** @type {string} */ line) {
        lastError = line;
        console.error(line);
      },
    });
    status.hidden = !progress.hidden;
  } catch (cause) {
    fail(cause);
  } finally {
    window.fetch = plainFetch;
  }
}
