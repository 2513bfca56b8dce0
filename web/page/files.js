/* global offer, textAt */
/* exported fileImports */

// The user's files in localStorage, for a runtime that edits them. game/src/platform/storage is the other side.
const fileImports = (() => {
  const [KEY, LOCK] = ['rungs-files/', 'rungs-locks/'];
  // A lock lapses unless it is renewed, so that a crash frees it. A hidden tab's timers run once a minute.
  const [RENEW_MS, LAPSE_MS] = [10_000, 90_000];
  const revisions = new Map(), held = new Set();
  let writes = 0;

  // Storage that is switched off or full throws.
  const or = (fallback, action) => {
    try {
      return action();
    } catch {
      return fallback;
    }
  };
  const renew = (lock) => or(null, () => localStorage.setItem(lock, Date.now() + LAPSE_MS));
  const remove = (key) => or(null, () => localStorage.removeItem(key));

  addEventListener('storage', ({ key }) => revisions.set(key, ++writes));
  addEventListener('pagehide', () => held.forEach(remove));
  addEventListener('pageshow', () => held.forEach(renew));
  setInterval(() => held.forEach(renew), RENEW_MS);

  return {
    files_offer: (...key) => offer(or(null, () => localStorage.getItem(KEY + textAt(...key)))),
    files_set: (address, length, ...text) => or(false, () => {
      const key = KEY + textAt(address, length);
      localStorage.setItem(key, textAt(...text));
      revisions.set(key, ++writes);
      return true;
    }),
    files_remove: (...key) => remove(KEY + textAt(...key)),
    files_offer_keys() {
      const keys = or([], () => Object.keys(localStorage)).filter((key) => key.startsWith(KEY));
      return offer(JSON.stringify(keys.map((key) => key.slice(KEY.length))));
    },
    files_revision(...name) {
      const key = KEY + textAt(...name);
      return or(false, () => key in localStorage) ? revisions.get(key) ?? 0 : -1;
    },
    files_lock(...name) {
      const lock = LOCK + textAt(...name);
      if (held.has(lock) || or(0, () => localStorage.getItem(lock)) > Date.now()) return false;
      held.add(lock);
      renew(lock);
      return true;
    },
    files_unlock(...name) {
      const lock = LOCK + textAt(...name);
      held.delete(lock);
      remove(lock);
    },
  };
})();
