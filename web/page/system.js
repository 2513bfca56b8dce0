/* exported systemImports */

// The clock, some mathematics, and what kind of computer this is.
const systemImports = {
  milliseconds: () => performance.now(),
  is_on_apple: () => /Mac|iPhone|iPad/.test(navigator.platform),
  browser_sin: Math.sin,
  browser_cos: Math.cos,
  browser_acos: Math.acos,
  browser_atan2: Math.atan2,
  browser_exp: Math.exp,
};
