// Saves each setting as it is changed. It goes through the queue, so it applies to the next move.

import { on, table } from "./page.js";
import { enqueue } from "./queue.js";

let isRestoring = false;

document.addEventListener("change", ({ target: { form, name, checked } }) => {
  if (!form?.matches("[data-saves]")) return;
  if (name === "autoplay") table.toggleAttribute("data-autoplay", checked);
  const values = { ...Object.fromEntries(new FormData(form)), only: name };
  if (!isRestoring) enqueue({ url: form.action, aside: true, values });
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
