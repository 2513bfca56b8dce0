/* exported storage */

// Settings and progress in localStorage. Games on one site share it, so each keeps progress under its own title.
const storage = (() => {
  const key = (name) => (name.startsWith('settings') ? `rungs/${name}` : `rungs/${document.title}/${name}`);

  return {
    read(name) {
      try {
        return localStorage.getItem(key(name));
      } catch {
        // Storage is switched off. The first write will tell the player.
        return null;
      }
    },
    write(name, text) {
      try {
        localStorage.setItem(key(name), text);
        return true;
      } catch {
        return false;
      }
    },
  };
})();
