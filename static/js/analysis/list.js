// The list of moves: the main line, with each line that was tried set in where it begins.

const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

/** Wraps the red cards in a text, so that the style sheet can colour them. */
export function colourSuits(element) {
  const parts = element.textContent.split(/(\w+[♦♥])/);
  element.replaceChildren(
    ...parts.map((text, index) =>
      index % 2 ? make("span", { className: "red", textContent: text }) : text,
    ),
  );
}

export class MoveList {
  #root;
  #tree;
  #buttons = new Map();
  #current = null;
  #onChoice;

  constructor(root, tree, { startLabel, onChoice }) {
    this.#root = root;
    this.#tree = tree;
    this.#onChoice = onChoice;
    this.#buttonOf(tree.main[0]).textContent = startLabel;
  }

  draw() {
    const [start] = this.#tree.main;
    const { scrollTop } = this.#root;
    const hadFocus = this.#root.contains(document.activeElement);
    this.#root.replaceChildren(this.#buttonOf(start), this.#lineAfter(start));
    this.#root.scrollTop = scrollTop;
    if (hadFocus) this.#current?.focus({ preventScroll: true });
  }

  /** Only the move on show is reached by Tab. The arrow keys go to the others. */
  mark(node) {
    const hadFocus = this.#root.contains(document.activeElement);
    const button = this.#buttonOf(node);
    if (!button.isConnected) this.draw();
    this.#current?.removeAttribute("aria-current");
    this.#current?.setAttribute("tabindex", -1);
    this.#current = button;
    button.setAttribute("aria-current", "step");
    button.tabIndex = 0;
    if (hadFocus) button.focus({ preventScroll: true });
    // scrollIntoView would scroll the page too, and take the board out of a phone's view.
    const top = button.offsetTop - this.#root.scrollTop;
    if (top < 0 || top + button.offsetHeight > this.#root.clientHeight) {
      this.#root.scrollTop = button.offsetTop - this.#root.clientHeight / 2;
    }
  }

  #lineAfter(from) {
    const line = document.createDocumentFragment();
    let node = from;
    while (node) {
      // The main line never runs on into a move that was only tried.
      const next = node.children.find((child) => child.isMain === node.isMain);
      if (next) line.append(this.#buttonOf(next));
      for (const other of node.children.filter((child) => child !== next)) {
        const aside = line.appendChild(make("div", { className: "tried" }));
        aside.append(this.#buttonOf(other), this.#lineAfter(other));
      }
      node = next;
    }
    return line;
  }

  #buttonOf(node) {
    if (!this.#buttons.has(node)) {
      const button = make("button", { type: "button", tabIndex: -1 });
      if (node.parent) {
        const label = make("span", { textContent: node.step.label });
        colourSuits(label);
        button.append(make("small", { textContent: node.depth }), label);
        button.setAttribute("aria-label", `${node.depth}. ${node.step.spoken}`);
      }
      button.addEventListener("click", () => this.#onChoice(node));
      this.#buttons.set(node, button);
    }
    return this.#buttons.get(node);
  }
}
