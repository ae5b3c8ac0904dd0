// Saves each setting as it is changed. It goes through the queue, so it applies to the next move.

import { on, table } from "./page.js";
import { enqueue, whenSent } from "./queue.js";

const shownLanguage = document.getElementById("language-setting").value;
let isRestoring = false;

document.addEventListener("change", ({ target: { form, name, checked } }) => {
  if (!form?.matches("[data-saves]")) return;
  if (name === "autoplay") table.toggleAttribute("data-autoplay", checked);
  const values = { ...Object.fromEntries(new FormData(form)), only: name };
  if (!isRestoring) enqueue({ url: form.action, aside: true, values });
});

// The language needs a new page, so it waits for its own button, or for the dialog to close.
document.getElementById("settings").addEventListener("close", async () => {
  const select = document.getElementById("language-setting");
  if (select.value !== shownLanguage && !(await whenSent())) select.form.submit();
});

// The server drew this page without the settings that an earlier page left unsent, so show them.
on("resumed", ({ actions }) => {
  isRestoring = true;
  for (const { values } of actions.filter(({ aside }) => aside)) {
    for (const input of document.querySelectorAll(`[data-saves] [name="${values.only}"]`)) {
      input.checked = input.value === values[values.only];
      if (input.checked || input.type === "checkbox") {
        input.dispatchEvent(new Event("change", { bubbles: true }));
      }
    }
  }
  isRestoring = false;
});
