# What web/build changes in miniquad's gl.js.

# Taking the focus on load scrolls the page around a frame.
/^canvas\.focus();/d
# WebKit lacks this extension, and nothing here draws with depth.
/alert("Cant initialize WEBGL_depth_texture/d
# Wrong codes. The runtime would take the backquote's own for an apostrophe, so it is sent as F24, and turned back.
s/case "Quote": return 222/case "Quote": return 39/
s/case "Slash": return 189/case "Slash": return 47/
s/case "Backquote": return 96/case "Backquote": return 313/
# Each page says for itself which of F1 to F10 it keeps from the browser.
/^ *case 290: case 291:/d
# The page loads the runtime itself, and takes no dropped file or pasted text through this script.
/^function register_plugins/,$d
/^ *window\.addEventListener("copy"/,/^ *window\.ondragover/{/ondragover/!d;}
/^ *wasm_exports\.on_files_dropped_start/,/on_files_dropped_finish/d
# Every page would carry these: comments beside code, and a rewriting of shaders that is never turned on.
s|\([;,{:0-9]\) *// .*|\1|
s| */\* *GL_[A-Z_]* *\*/||
/^ \{12\}if (emscripten_shaders_hack)/,/^ \{12\}}/d
