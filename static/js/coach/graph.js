// Ties the review's graph to the board. htmx replaces the graph while the review is being made.

/** A press this near to a marked move goes to that move. */
const SNAP_PX = 14;

/** `onPick(at)` is called as the pointer goes along the graph. Returns a function that shows a move. */
export function watchGraph(panel, onPick) {
  let shown = 0;

  function show(at = shown) {
    shown = at;
    const graph = panel.querySelector("#graph");
    if (!graph) return;
    const x = `${(100 * at) / Math.max(graph.dataset.moves, 1)}%`;
    for (const end of ["x1", "x2"]) graph.querySelector("#graph-cursor").setAttribute(end, x);
    const reached = JSON.parse(graph.dataset.readings).filter(([place]) => place <= at);
    panel.querySelector("#graph-reading").textContent = reached.at(-1)?.[1] ?? "";
  }

  function pick({ clientX }, { snap }) {
    const graph = panel.querySelector("#graph");
    const { left, width } = graph.querySelector(".ground").getBoundingClientRect();
    const perMove = width / Math.max(graph.dataset.moves, 1);
    const wanted = (clientX - left) / perMove;
    const away = (at) => Math.abs(at - wanted) * perMove;
    const marks = [...graph.querySelectorAll("[data-at]")].map((mark) => Number(mark.dataset.at));
    const near = marks.filter((at) => snap && away(at) <= SNAP_PX);
    const at = near.sort((a, b) => away(a) - away(b))[0] ?? Math.round(wanted);
    if (at !== shown) onPick(at);
  }

  let pressedAt = null;
  panel.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.target.closest("#graph")) return;
    pressedAt = event.clientX;
    panel.setPointerCapture(event.pointerId);
    pick(event, { snap: true });
  });
  panel.addEventListener("pointermove", (event) => {
    if (!panel.hasPointerCapture(event.pointerId)) return;
    // A finger is never quite still, and must not slip off the mark that it chose.
    if (Math.abs(event.clientX - pressedAt) > SNAP_PX / 2) pressedAt = Infinity;
    if (pressedAt === Infinity) pick(event, { snap: false });
  });
  panel.addEventListener("htmx:afterSwap", () => show());
  return show;
}
