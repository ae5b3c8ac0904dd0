// Dragging a card by mouse, finger or pen. A press that hardly moves is left to be a click.

import { cardFace } from "./drawing.js";

const SLACK_PX = 10;

/** `drop(source, over)` is told the element that was dragged, and the one under it. */
export function allowDragging(root, { mayDrag, drop }) {
  let press = null;
  let ghost = null;
  let marked = null;
  let draggedAt = -Infinity;

  const under = ({ clientX, clientY }) => document.elementFromPoint(clientX, clientY);

  function mark(place) {
    marked?.classList.remove("over");
    marked = place;
    marked?.classList.add("over");
  }

  function end() {
    press?.source.classList.remove("lifted");
    ghost?.remove();
    mark(null);
    press = ghost = null;
  }

  root.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary) return;
    end();
    draggedAt = -Infinity;
    const source = event.target.closest("[data-code]");
    if (source && event.button === 0 && mayDrag(source)) press = { source, start: event };
  });

  addEventListener("pointermove", (event) => {
    if (event.pointerId !== press?.start.pointerId) return;
    const { source, start } = press;
    if (!ghost) {
      const moved = Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY);
      if (moved < SLACK_PX) return;
      ghost = cardFace(source.dataset.code);
      ghost.classList.add("dragged-card");
      document.body.append(ghost);
      source.classList.add("lifted");
    }
    ghost.style.transform = `translate(${event.clientX}px, ${event.clientY}px)`;
    mark(under(event)?.closest("[data-place]"));
  });

  addEventListener("pointerup", (event) => {
    if (event.pointerId !== press?.start.pointerId) return;
    const [{ source }, wasDragged] = [press, Boolean(ghost)];
    end();
    if (!wasDragged) return;
    draggedAt = event.timeStamp;
    const over = under(event);
    if (over && source.isConnected) drop(source, over);
  });

  addEventListener("pointercancel", end);
  addEventListener("keydown", ({ key }) => key === "Escape" && end());

  // A mouse sends a click after a drag too.
  const swallow = (event) => event.timeStamp - draggedAt < 50 && event.stopPropagation();
  root.addEventListener("click", swallow, { capture: true });
}
