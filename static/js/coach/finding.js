// “Find the better move”: a second board, which stands in for the replay's while a move is tried.

import { Board } from "../board/board.js";
import { parseLine } from "../board/piles.js";
import { post } from "../shared/http.js";
import { mark } from "./frames.js";
import { Picker } from "./picking.js";

const POLL_MS = 250;

export class Finding {
  #replay;
  #words;
  #pileNames;
  #felt;
  #board;
  #picker;
  /** The moment whose position is on this board, if any. */
  #moment = null;
  #request = new AbortController();

  constructor(replay, { words, pileNames }) {
    this.#replay = replay;
    this.#words = words;
    this.#pileNames = pileNames;
  }

  /** Lets the player try moves in the moment's position. */
  begin(moment) {
    moment.querySelector("details").open = false;
    this.#setUp(moment);
    this.#picker.enabled = true;
    this.#tell(this.#words.prompt);
    this.#picker.cursor.focus();
  }

  /** Follows the opening or closing of a moment's answer. */
  toggled(moment, isOpen) {
    const isHere = moment === this.#moment;
    if (!isOpen) {
      if (isHere && !this.#picker.enabled) this.leave();
    } else if (!isHere || !("found" in moment.dataset)) {
      this.#setUp(moment, parseLine(moment.dataset.better)[0]);
    }
  }

  leave() {
    if (!this.#moment) return;
    this.#request.abort();
    this.#picker.cancel();
    this.#picker.enabled = false;
    this.#tell("");
    delete this.#moment.dataset.found;
    this.#offer(true);
    this.#moment = null;
    this.#replay.removeAttribute("data-finding");
  }

  #setUp(moment, marked) {
    this.leave();
    this.#moment = moment;
    this.#offer(false);
    this.#replay.setAttribute("data-finding", "");
    if (!this.#board) this.#makeBoard();
    this.#picker.enabled = false;
    const markup = this.#markup();
    if (marked) mark(markup, marked);
    this.#board.show(markup);
  }

  #offer(isOffered) {
    this.#moment.querySelector("[data-find]")?.toggleAttribute("hidden", !isOffered);
  }

  #markup() {
    return document.importNode(this.#moment.querySelector("template").content.firstChild, true);
  }

  #makeBoard() {
    const frame = Object.assign(document.createElement("div"), { className: "board-frame" });
    this.#felt = Object.assign(document.createElement("div"), {
      className: "coach-felt felt finding",
    });
    frame.append(this.#markup());
    this.#felt.append(frame);
    this.#replay.prepend(this.#felt);
    this.#board = new Board(frame.firstChild);
    this.#picker = new Picker(this.#board, {
      pileNames: this.#pileNames,
      onMove: (gesture) => this.#try(gesture),
      onRefusal: (text) => this.#tell(text),
    });
  }

  async #try(gesture) {
    this.#request = new AbortController();
    const { signal } = this.#request;
    const moment = this.#moment;
    const fields = { ...gesture, after_moves: moment.dataset.at, at_fork: moment.dataset.atFork };
    this.#picker.enabled = false;
    this.#picker.guess(gesture);
    this.#tell(this.#words.checking);
    let answer = await post(this.#words.tries, fields, { signal });
    while (answer.status === 202) {
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      answer = await post(this.#words.tries, fields, { signal });
    }
    if (signal.aborted) return;
    const { found, detail } = this.#read(answer);
    this.#tell(detail, found ? "success" : "error");
    if (found) {
      moment.dataset.found = "";
      moment.querySelector("details").open = true;
    } else {
      this.#board.show(this.#markup());
      this.#picker.enabled = true;
    }
  }

  #read({ ok, headers, text }) {
    const type = headers.get("Content-Type") ?? "";
    if (ok && type.startsWith("application/json")) return JSON.parse(text);
    return { detail: type.startsWith("text/plain") ? text : this.#words.unreachable };
  }

  #tell(text, tone = "") {
    const feedback = this.#moment.querySelector(".feedback");
    feedback.textContent = text;
    feedback.className = `feedback ${tone}`;
  }
}
