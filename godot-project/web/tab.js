// The tab's address and its comings and goings, for rust/godot/src/browser.
'use strict';

window.bailiwickTab = (() => {
  /** @type {((isHidden: boolean, hasFocus: boolean) => void) | undefined} */
  let watcher;
  const report = () => watcher?.(document.hidden, document.hasFocus());
  document.addEventListener('visibilitychange', report);
  // A closing tab may be cut off in `pagehide`, and a phone sends no `beforeunload`.
  for (const event of ['beforeunload', 'pagehide', 'blur', 'focus']) addEventListener(event, report);

  return {
    /** @param {string} name @returns {?string} */
    parameter: (name) => new URLSearchParams(location.search).get(name) || null,

    /** @param {number} code As a program's exit code. */
    end(code) {
      // Later, so that nothing calls into the game while it is calling here.
      setTimeout(() => dispatchEvent(new CustomEvent('gameended', { detail: code })));
    },

    /** @param {typeof watcher} callback */
    watch(callback) {
      watcher = callback;
    },
  };
})();
