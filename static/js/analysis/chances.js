// The chance of the position on show and its best moves. Leaving a position drops its question.

import { parseLine } from "../board/piles.js";
import { colourSuits } from "./list.js";

/** Someone who steps quickly through the moves is not answered about each. */
const LULL_MS = 120;
const POLL_MS = [150, 150, 250, 400, 700];
const WITHOUT_WORKER_MS = 4000;

const panel = document.getElementById("analysis-chances");
const suggest = document.getElementById("analysis-suggest");
const thinking = document.getElementById("analysis-thinking").content.firstElementChild;

export class Chances {
  #page;
  #arrows;
  #question = null;
  #answers = new WeakMap();
  /** A trouble that lasts is not read aloud again at every step. */
  #said = "";

  /** The page can `ask(node, signal)`, `play(move)`, `say(text)`, and word the `troubleIn(answer)`. */
  constructor(arrows, page) {
    this.#arrows = arrows;
    this.#page = page;
    const moveAt = (target) => target.closest("[data-move]")?.dataset.move;
    panel.addEventListener("click", ({ target }) => moveAt(target) && page.play(moveAt(target)));
    for (const name of ["pointerover", "focusin"]) {
      panel.addEventListener(name, ({ target }) => arrows.stress(moveAt(target)));
    }
    for (const name of ["pointerleave", "focusout"]) {
      panel.addEventListener(name, () => arrows.stress());
    }
    suggest.addEventListener("change", () => this.#point());
  }

  /** Takes away what is on show, since it is about a position that has been left. */
  clear() {
    this.#question?.abort();
    this.#put(thinking.cloneNode(true));
  }

  show(node) {
    this.clear();
    this.#question = new AbortController();
    if (this.#answers.has(node)) this.#put(this.#answers.get(node));
    else this.#follow(node, this.#question.signal);
  }

  async #follow(node, signal) {
    let pause = LULL_MS;
    for (let tries = 0; pause; tries += 1) {
      await new Promise((wake) => setTimeout(wake, pause));
      const answer = await this.#page.ask(node, signal);
      if (signal.aborted) return;
      const template = Object.assign(document.createElement("template"), {
        innerHTML: answer.ok ? answer.text : "",
      });
      const found = template.content.firstElementChild;
      const mayPass = !answer.status || answer.status >= 500 || answer.status === 429;
      const then = found?.dataset.then ?? (mayPass ? "later" : "never");
      pause = { soon: POLL_MS[tries] ?? POLL_MS.at(-1), later: WITHOUT_WORKER_MS }[then];
      if (then === "rest") this.#take(node, found);
      else this.#explain(found ? found.textContent : this.#page.troubleIn(answer));
    }
  }

  #take(node, found) {
    found.querySelectorAll("[data-suits]").forEach(colourSuits);
    this.#answers.set(node, found);
    this.#said = "";
    this.#put(found);
    this.#page.say(found.querySelector(".gauge").textContent);
  }

  #explain(trouble) {
    const place = panel.querySelector(".trouble");
    if (place.textContent === trouble) return;
    place.textContent = trouble;
    panel.querySelector(".gauge").hidden = Boolean(trouble);
    if (!trouble || trouble === this.#said) return;
    this.#said = trouble;
    this.#page.say(trouble);
  }

  #put(content) {
    const hadFocus = panel.contains(document.activeElement);
    // Until there is a new figure the bar keeps its length, dimmed, so that it does not flicker.
    if (!content.dataset.then) {
      content.querySelector("progress").value = panel.querySelector("progress")?.value ?? 0;
    }
    panel.replaceChildren(content);
    if (hadFocus) panel.focus({ preventScroll: true });
    this.#point();
  }

  #point() {
    panel.toggleAttribute("data-suggests", suggest.checked);
    const buttons = suggest.checked ? [...panel.querySelectorAll("[data-move]")] : [];
    const arrows = buttons
      .filter(({ dataset }) => dataset.verdict !== "lost")
      .map((button) => ({
        text: button.dataset.move,
        move: parseLine(button.dataset.move)[0],
        figure: button.dataset.verdict === "won" ? "" : button.querySelector(".figure").textContent,
        isBest: "best" in button.dataset,
      }));
    this.#arrows.show(arrows);
  }
}
