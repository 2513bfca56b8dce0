/* global offer, textAt */
/* exported addressImports */

// What follows the # in the page's address. web/src/editor/address.rs is the other side.
const addressImports = (() => {
  const isEditing = (text) => /^edit(\/|$)/.test(text);

  function current() {
    try {
      return decodeURIComponent(location.hash.slice(1));
    } catch {
      return location.hash.slice(1);
    }
  }

  // Another link was put in the address bar, or the user went back to one.
  addEventListener('hashchange', () => location.reload());
  addEventListener('paste', (event) => {
    const code = /rungs\d+\.[^#]+$/.exec(event.clipboardData.getData('text'));
    if (code && !isEditing(current())) location.hash = code[0];
  }, true);

  return {
    address_offer: () => offer(current()),
    address_offer_page: () => offer(location.href.split('#')[0]),
    address_show(...bytes) {
      const [text, old] = [textAt(...bytes), current()];
      if (text === old) return;
      const address = location.href.split('#')[0] + (text && `#${text.split('/').map(encodeURIComponent).join('/')}`);
      try {
        // A link stays in the history, where Back finds it.
        history[old && !isEditing(old) ? 'pushState' : 'replaceState'](null, '', address);
      } catch {
        // A sandboxed frame may not change its address, which only a reload would miss.
      }
    },
  };
})();
