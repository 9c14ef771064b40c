// Saves and settings, for rust/godot/src/browser/table.rs.
//
// They are in local storage because it writes at once, so a tab that is closing still saves. The
// engine's own storage copies a whole folder in the background, and two tabs undo each other's files.
'use strict';

window.bailiwickStorage = (() => {
  const LOOK_MILLISECONDS = 500;
  /** @type {Map<string, () => void>} This tab's claims, each with what ends it. */
  const claims = new Map();
  /** @type {string[]} The game cannot wait for an answer, so it gets the latest. */
  let claimedElsewhere = [];

  async function lookAtOtherTabs() {
    const ours = [...claims.keys()];
    // A page that may not store may not lock either, and has no slot to guard.
    const locks = await navigator.locks?.query().catch(() => null);
    const names = (locks?.held ?? []).map((lock) => lock.name);
    claimedElsewhere = names.filter((name) => !ours.includes(name) && !claims.has(name));
  }
  setInterval(lookAtOtherTabs, LOOK_MILLISECONDS);
  addEventListener('focus', lookAtOtherTabs);

  /** @param {() => void} change @returns {?string} The name of the browser's refusal. */
  function attempt(change) {
    try {
      change();
      return null;
    } catch (refusal) {
      return refusal.name;
    }
  }

  return {
    /** @param {string} name @returns {?string} */
    read(name) {
      let text = null;
      attempt(() => { text = localStorage.getItem(name); });
      return text;
    },

    /** @param {string} name @param {string} text */
    write: (name, text) => attempt(() => localStorage.setItem(name, text)),

    /** @param {string} name */
    remove: (name) => attempt(() => localStorage.removeItem(name)),

    probe: () => attempt(() => {
      localStorage.setItem('bailiwick/probe', '');
      localStorage.removeItem('bailiwick/probe');
    }),

    /** @param {string} name @returns {?string} */
    holder(name) {
      if (claims.has(name)) return 'this tab';
      return claimedElsewhere.includes(name) ? 'another tab' : null;
    },

    /** Of two tabs that claim at one moment, the later wins and the earlier is told. @param {string} name */
    claim(name) {
      const released = new Promise((release) => claims.set(name, release));
      const claim = claims.get(name);
      navigator.locks.request(name, { steal: true }, () => released).catch((loss) => {
        if (claims.get(name) !== claim) return;
        claims.delete(name);
        if (loss.name === 'AbortError') claimedElsewhere.push(name);
      });
    },

    /** @param {string} name */
    release(name) {
      claims.get(name)?.();
      claims.delete(name);
    },
  };
})();
