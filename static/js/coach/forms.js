// The coach's forms: copying a link. The solver's form has its own script, in ../solver/.

import "../shared/clipboard.js";
