// Points to moves that were left unsent in another game, which might never be opened again.

import { phrase } from "./page.js";
import { remove } from "./storage.js";
import { leftElsewhere } from "./unsent.js";

const notice = document.getElementById("left-over");

function show() {
  const [batch] = leftElsewhere();
  notice.replaceChildren();
  if (!batch) return;
  notice.append(document.getElementById("left-over-notice").content.cloneNode(true));
  notice.querySelector("span").textContent = phrase("leftOver", batch);
  notice.querySelector("a").href = batch.url;
  notice.querySelector("button").addEventListener("click", () => {
    remove(batch.name);
    show();
  });
}

// Another window may send them.
addEventListener("storage", () => notice.firstChild && show());
show();
