// The table. Each module wires itself up; docs/table.md says what each is for.

import "../shared/preview.js";
import "./address.js";
import "./toolbar.js";
import "./faces-offer.js";
import "./flourishes.js";
import "./hand.js";
import "./keyboard.js";
import "./left-over.js";
import "./ranking.js";
import "./settings.js";
import "./sounds.js";
import "./speech.js";
import { reportPresent } from "./presence.js";
import { resumeUnsent } from "./queue.js";

resumeUnsent();
reportPresent();
document.getElementById("table").toggleAttribute("data-ready", true);
