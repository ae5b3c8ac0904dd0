// What is wrong with the page in the made-up language of tests/support/pseudo.py.
(allowed) => {
  const faults = new Set();
  const AS_TYPED = "code, pre, kbd, samp, textarea, style, script, noscript, .mono, [translate=no]";
  const SAID = ["aria-label", "aria-description", "aria-valuetext", "title", "placeholder", "alt"];
  const NO_WORDS = new RegExp(allowed, "g");
  const name = (element) =>
    element.localName + (element.id ? `#${element.id}` : [...element.classList].map((each) => `.${each}`).join(""));
  const report = (kind, element, text) =>
    faults.add(`${kind} in ${name(element)}: ${text.trim().replace(/\s+/g, " ").slice(0, 70)}`);
  const isEnglish = (text) => /[a-zA-Z]{2}/.test(text.replace(NO_WORDS, ""));
  // Among the script's data, only what reads as a label or a sentence is for people.
  const isPhrase = (text) => /(^|[\s"[])[A-Z][a-z]{2}/.test(text.replace(NO_WORDS, ""));

  function read(root) {
    for (const element of root.querySelectorAll("*")) {
      if (element.content instanceof DocumentFragment) read(element.content);
      if (element.matches("script[type='application/json']")) {
        JSON.parse(element.textContent, (_, value) => {
          if (typeof value === "string" && isPhrase(value)) report("unmarked", element, value);
          return value;
        });
      }
      for (const { name: attribute, value } of element.attributes) {
        const isSaid = SAID.includes(attribute) || (attribute === "content" && element.name === "description");
        const isData = attribute.startsWith("data-");
        if (isSaid ? isEnglish(value) : isData && isPhrase(value)) {
          report(`unmarked ${attribute}`, element, value);
        } else if (!isSaid && /^-?\d+,\d+%?$/.test(value) && attribute !== "points") {
          report(`decimal comma in ${attribute}`, element, value);
        }
      }
      if (element.closest(`${AS_TYPED}, body [lang]`)) continue;
      for (const node of element.childNodes) {
        if (node.nodeType !== Node.TEXT_NODE || !node.data.trim()) continue;
        if (isEnglish(node.data)) report("unmarked", element, node.data);
        if (element.isConnected && element.checkVisibility({ visibilityProperty: true })) measure(node);
      }
    }
  }

  function measure(node) {
    const range = document.createRange();
    range.selectNode(node);
    const text = range.getBoundingClientRect();
    if (!text.width || node.parentElement.closest("svg, select")) return;
    const boxes = [];
    let isLoose = false;
    for (let box = node.parentElement; box; box = box.parentElement) {
      const style = getComputedStyle(box);
      if (["inline", "contents"].includes(style.display)) continue;
      const edges = box.getBoundingClientRect();
      // Only for screen readers, or waiting off the screen for the focus.
      if (edges.width <= 1 || edges.right <= 0 || edges.bottom + scrollY <= 0) return;
      // It is meant to be cut short, or to be scrolled along. A dialog is neither.
      if (style.textOverflow === "ellipsis") return;
      const scrolls = ["auto", "scroll"].includes(style.overflowX);
      if (scrolls && !box.matches("dialog, html, body")) return;
      // A panel may reach out of a parent that has no edge to see.
      const hasEdge = style.overflowX !== "visible" || style.backgroundColor !== "rgba(0, 0, 0, 0)";
      if (!isLoose && (hasEdge || !boxes.length)) boxes.push(edges);
      isLoose ||= ["absolute", "fixed"].includes(style.position);
    }
    boxes.push({ left: -scrollX, right: document.documentElement.clientWidth - scrollX });
    if (boxes.some(({ left, right }) => text.left < left - 2 || text.right > right + 2)) {
      report("overflow", node.parentElement, node.data);
    }
  }

  read(document);
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) faults.add(`the page is ${scrollWidth} px wide`);
  return [...faults];
};
