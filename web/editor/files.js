/* global offer, textAt */
/* exported fileImports */

// The user's files in localStorage. game/src/platform/storage/local_storage.rs is the other side.
const fileImports = (() => {
  const KEY = 'rungs-files/';
  const revisions = new Map();
  let writes = 0;

  // Storage that is switched off or full throws.
  const or = (fallback, action) => {
    try {
      return action();
    } catch {
      return fallback;
    }
  };

  addEventListener('storage', ({ key }) => revisions.set(key, ++writes));

  return {
    files_offer: (...key) => offer(or(null, () => localStorage.getItem(KEY + textAt(...key)))),
    files_set: (address, length, ...text) => or(false, () => {
      const key = KEY + textAt(address, length);
      localStorage.setItem(key, textAt(...text));
      revisions.set(key, ++writes);
      return true;
    }),
    files_remove: (...key) => or(null, () => localStorage.removeItem(KEY + textAt(...key))),
    files_offer_keys() {
      const keys = or([], () => Object.keys(localStorage)).filter((key) => key.startsWith(KEY));
      return offer(JSON.stringify(keys.map((key) => key.slice(KEY.length))));
    },
    files_revision(...name) {
      const key = KEY + textAt(...name);
      return or(false, () => key in localStorage) ? revisions.get(key) ?? 0 : -1;
    },
    // Some browsers deny storage by giving it no room.
    files_are_denied: () => or(true, () => {
      if (localStorage.length > 0) return false;
      localStorage.setItem(KEY, '');
      localStorage.removeItem(KEY);
      return false;
    }),
  };
})();
