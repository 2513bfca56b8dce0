/* exported systemImports */

// The clock, and what kind of computer this is.
const systemImports = {
  milliseconds: () => performance.now(),
  is_on_apple: () => /Mac|iPhone|iPad/.test(navigator.platform),
};
