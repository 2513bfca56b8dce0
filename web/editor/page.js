/* global addressImports, dialogImports, fileImports, surface, unpackTightly, workerImports */
/* exported editorPage */

// What main.js adds to the player's page.
const editorPage = {
  unpack: (text) => unpackTightly(text),
  imports: (runtime) => ({ ...surface.imports, ...addressImports, ...dialogImports, ...fileImports, ...workerImports(runtime) }),
  exports: (exports) => ({ ...exports, frame: surface.pace(exports.frame) }),
};
