/* exported unpackTightly */

// Undoes the base 122 and the LZMA of src/editor_page.rs. No browser has either, and with those that they have the page is half as large again.
const unpackTightly = (() => {
  const UNSAFE_IN_HTML = [0, 13, 60];

  function fromBase122(text) {
    const utf8 = new TextEncoder().encode(text), bytes = new Uint8Array(utf8.length);
    for (let from = 0, to = 0, bits = 0, count = 0; from < utf8.length; from++) {
      let value = utf8[from];
      if (value > 127) {
        const code = ((value & 31) << 6) | (utf8[++from] & 63);
        value = (UNSAFE_IN_HTML[(code >> 7) - 2] << 7) | (code & 127);
        bits <<= 7;
        count += 7;
      }
      bits = (bits << 7) | value;
      for (count += 7; count >= 8;) bytes[to++] = bits >> (count -= 8);
    }
    return bytes;
  }

  // Where each kind of bit has its probabilities, for lc = 4, lp = 0 and pb = 0.
  const [IS_MATCH, IS_REPEAT, IS_OLDER, IS_LONG, IS_THIRD, IS_FOURTH] = [0, 12, 24, 36, 48, 60];
  const [SLOT, SPECIAL, ALIGN, LENGTH, REPEAT_LENGTH, LITERAL] = [128, 384, 512, 528, 816, 1104];
  const chances = new Uint16Array(LITERAL + 16 * 0x300);
  // The range decoder's numbers are unsigned. As signed ones in an array, they are never boxed.
  const coder = new Int32Array(3), [RANGE, CODE, NEXT] = [0, 1, 2], SIGN = 1 << 31;
  let input;

  function refill() {
    if (coder[RANGE] >>> 24) return;
    coder[RANGE] <<= 8;
    coder[CODE] = (coder[CODE] << 8) | input[coder[NEXT]++];
  }

  function bit(at) {
    refill();
    const chance = chances[at], bound = Math.imul(coder[RANGE] >>> 11, chance);
    if ((coder[CODE] ^ SIGN) < (bound ^ SIGN)) {
      coder[RANGE] = bound;
      chances[at] = chance + ((2048 - chance) >> 5);
      return 0;
    }
    coder[RANGE] -= bound;
    coder[CODE] -= bound;
    chances[at] = chance - (chance >> 5);
    return 1;
  }

  function highFirst(at, count) {
    let node = 1;
    for (let left = count; left > 0; left--) node = (node << 1) | bit(at + node);
    return node - (1 << count);
  }

  function lowFirst(at, count) {
    let value = 0;
    for (let place = 0, node = 1; place < count; place++) {
      node = (node << 1) | bit(at + node);
      value |= (node & 1) << place;
    }
    return value;
  }

  function evenBits(count) {
    let value = 0;
    for (; count > 0; count--) {
      refill();
      coder[RANGE] >>>= 1;
      const one = (coder[CODE] ^ SIGN) >= (coder[RANGE] ^ SIGN) ? 1 : 0;
      coder[CODE] -= coder[RANGE] & -one;
      value = (value << 1) | one;
    }
    return value;
  }

  function length(at) {
    if (!bit(at)) return 2 + highFirst(at + 8, 3);
    return bit(at + 1) ? 18 + highFirst(at + 24, 8) : 10 + highFirst(at + 16, 3);
  }

  function distance(count) {
    const slot = highFirst(SLOT + 64 * Math.min(count - 2, 3), 6);
    if (slot < 4) return slot + 1;
    const more = (slot >> 1) - 1, least = (2 | (slot & 1)) << more;
    return 1 + least + (slot < 14 ? lowFirst(SPECIAL + least - slot, more) : (evenBits(more - 4) << 4) + lowFirst(ALIGN, 4));
  }

  // After a match, the byte that would have come next is the guess for as long as it is right.
  function literal(at, guess, isGuessing) {
    let node = 1;
    for (let place = 7; place >= 0; place--) {
      const guessed = (guess >> place) & 1, found = bit(at + node + (isGuessing ? (1 + guessed) << 8 : 0));
      isGuessing &&= found === guessed;
      node = (node << 1) | found;
    }
    return node;
  }

  function fromLzma(file) {
    const header = new DataView(file.buffer), output = new Uint8Array(header.getUint32(5, true));
    input = file;
    chances.fill(1024);
    coder.set([-1, header.getInt32(14), 18]);
    // The last four distances, the latest first.
    let [state, first, second, third, fourth] = [0, 1, 1, 1, 1];
    for (let to = 0; to < output.length;) {
      if (!bit(IS_MATCH + state)) {
        output[to] = literal(LITERAL + (to && 0x300 * (output[to - 1] >> 4)), to && output[to - first], state >= 7);
        to++;
        state = Math.max(0, state - (state < 10 ? 3 : 6));
        continue;
      }
      let count = 1;
      if (!bit(IS_REPEAT + state)) {
        count = length(LENGTH);
        fourth = third;
        third = second;
        second = first;
        first = distance(count);
        state = state < 7 ? 7 : 10;
      } else {
        const isOlder = bit(IS_OLDER + state);
        if (isOlder) {
          let chosen = second;
          if (bit(IS_THIRD + state)) {
            chosen = third;
            if (bit(IS_FOURTH + state)) [chosen, fourth] = [fourth, third];
            third = second;
          }
          second = first;
          first = chosen;
        }
        const isLong = isOlder || bit(IS_LONG + state);
        if (isLong) count = length(REPEAT_LENGTH);
        state = state >= 7 ? 11 : 9 - isLong;
      }
      for (const end = to + count; to < end; to++) output[to] = output[to - first];
    }
    return output;
  }

  return (text) => fromLzma(fromBase122(text)).buffer;
})();
