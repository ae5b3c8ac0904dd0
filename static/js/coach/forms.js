// The coach's forms: copying a link, the example that suits the game, and a file that is too large.

import "../shared/clipboard.js";

const form = document.getElementById("solver-form");

function showExample() {
  for (const example of document.querySelectorAll("[data-example]")) {
    example.hidden = example.dataset.example !== form.elements.game.value;
  }
}

function checkSize() {
  const { file } = form.elements;
  file.setCustomValidity(file.files[0]?.size > form.dataset.mostBytes ? form.dataset.tooLarge : "");
  file.reportValidity();
}

if (form) {
  form.elements.game.addEventListener("change", showExample);
  form.elements.file.addEventListener("change", checkSize);
  addEventListener("pageshow", showExample);
}
