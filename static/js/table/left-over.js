// Points to moves that were left unsent in another game, which might never be opened again.

import { phrase } from "./page.js";
import { leftElsewhere, takeBatch } from "./unsent.js";

const notice = document.getElementById("left-over");

function show() {
  const [batch] = leftElsewhere();
  notice.replaceChildren();
  if (!batch) return;
  notice.append(document.getElementById("left-over-notice").content.cloneNode(true));
  notice.querySelector("span").textContent = phrase("leftOver", batch);
  notice.querySelector("a").href = batch.url;
  notice.querySelector("button").addEventListener("click", () => {
    takeBatch(batch.name);
    show();
  });
}

// The notice goes once another window has sent the moves.
addEventListener("storage", () => notice.firstChild && show());
show();
