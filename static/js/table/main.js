// The table. Each module wires itself up; docs/table.md says what each is for.

import "../shared/preview.js";
import "./clock.js";
import "./flourishes.js";
import "./keyboard.js";
import "./pointer.js";
import "./sounds.js";
import "./speech.js";

document.getElementById("table").toggleAttribute("data-ready", true);
