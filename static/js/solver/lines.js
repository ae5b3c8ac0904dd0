// Line numbers beside the board's text, since messages cite them.

const box = document.getElementById("id_board");
const numbers = document.getElementById("line-numbers");
// No board has this many lines, and a pasted file must not make the page slow.
const MOST = 999;

export function numberLines(faulty = null) {
  const count = Math.min(box.value.split("\n").length, MOST);
  numbers.replaceChildren(
    ...Array.from({ length: count }, (_, index) => {
      const line = document.createElement("div");
      line.dataset.line = index + 1;
      line.classList.toggle("faulty", index + 1 === faulty);
      return line;
    }),
  );
  follow();
}

/** Scrolls the box to the line that is marked. */
export function showFaultyLine() {
  const line = numbers.querySelector(".faulty");
  if (line) box.scrollTop = line.offsetTop - box.clientHeight / 2;
}

function follow() {
  numbers.scrollTop = box.scrollTop;
}

box.addEventListener("scroll", follow);
