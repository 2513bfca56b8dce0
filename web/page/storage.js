/* exported storage */

// Settings and progress in localStorage. The games of a site share their settings, and each keeps its progress
// under its id, as games/ID/progress, or else under its own address.
const storage = (() => {
  // Hosts serve one page as game/, game/index.html, game.html and game. One made by a script has no lasting address.
  const { pathname } = new URL(document.baseURI);
  const address = pathname.startsWith('/') ? pathname.replace(/(\/index)?\.html?$|\/$/i, '') : document.title;
  const key = (name) => {
    if (name.startsWith('games/')) return `rungs:${name}`;
    return name.startsWith('settings') ? `rungs/${name}` : `rungs@${address}/${name}`;
  };

  // The other pages' progress, for game/src/profile/adopt.rs. Version 0.1.0 kept it under the title.
  function site() {
    const others = Object.keys(localStorage).filter((name) => name !== key('progress'));
    const matching = (pattern) => others.map((name) => pattern.exec(name)).filter(Boolean);
    return JSON.stringify({
      title: document.title,
      by_title: matching(/^rungs\/(.*)\/progress$/s).map(([name, title]) => [title, localStorage.getItem(name)]),
      by_address: matching(/^rungs@.*\/progress$/s).map(([name]) => localStorage.getItem(name)),
    });
  }

  return {
    read(name) {
      try {
        return name === 'site' ? site() : localStorage.getItem(key(name));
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
