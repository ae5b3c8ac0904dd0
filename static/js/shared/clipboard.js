// Copy buttons. data-copy is the ID of the element to copy, and data-copied is what the button
// says afterwards.

/** Resolves to whether a field's value, or an element's text, reached the clipboard. */
export async function copy(source) {
  try {
    await navigator.clipboard.writeText(source.value ?? source.textContent);
    return true;
  } catch {
    // Without HTTPS or permission there is no clipboard, so leave the text ready for Ctrl-C.
    if (source.select) source.select();
    else getSelection().selectAllChildren(source);
    return false;
  }
}

for (const button of document.querySelectorAll("[data-copy]")) {
  button.addEventListener("click", async () => {
    const { copy: id, copied } = button.dataset;
    if (await copy(document.getElementById(id))) button.textContent = copied;
  });
}
