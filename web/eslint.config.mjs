import js from '@eslint/js';
import globals from 'globals';

// What miniquad's gl.js declares before the page's own scripts run.
const miniquad = { canvas: 'readonly', importObject: 'readonly', wasm_exports: 'writable', wasm_memory: 'writable' };

export default [
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'no-var': 'error', 'prefer-const': ['error', { destructuring: 'all' }] } },
  // web/build joins these files into one script, so each declares what it gives the others.
  { files: ['page/*.js', 'editor/*.js'], languageOptions: { sourceType: 'script', globals: { ...globals.browser, ...miniquad } } },
  { files: ['*.mjs', 'tests/*.mjs'], languageOptions: { globals: { ...globals.node, ...globals.browser, rungs: 'readonly' } } },
];
