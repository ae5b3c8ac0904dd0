// The main line and the moves tried beside it. Each node is a position, and holds the step to it
// as the server described it: its `move`, `label`, `spoken`, `change` and `imagined` cards.

export class Tree {
  /** The nodes of the main line, from the start. */
  main = [{ parent: null, children: [], depth: 0, isMain: true, step: {} }];

  constructor(steps) {
    for (const step of steps) {
      this.main.push(Object.assign(this.add(this.main.at(-1), [step]), { isMain: true }));
    }
  }

  /** Follows steps from a node, making those that are new. Returns the last. */
  add(from, steps) {
    let node = from;
    for (const step of steps) {
      const parent = node;
      node = parent.children.find((child) => child.step.move === step.move);
      if (!node) {
        node = { parent, children: [], depth: parent.depth + 1, isMain: false, step };
        parent.children.push(node);
      }
    }
    return node;
  }

  /** Every move that was tried, in a form for JSON, each after the one that it follows. */
  tried() {
    const places = new Map(this.main.map((node, place) => [node, place]));
    const rows = [];
    for (const [node, place] of places) {
      for (const child of node.children.filter(({ isMain }) => !isMain)) {
        places.set(child, places.size);
        rows.push([place, child.step]);
      }
    }
    return rows;
  }

  restore(rows) {
    const nodes = [...this.main];
    for (const [place, step] of rows) nodes.push(this.add(nodes[place], [step]));
  }
}

/** The steps that lead to a node, from the start or from an earlier node. */
export function stepsTo(node, from = null) {
  const steps = [];
  for (let each = node; each !== from && each.parent; each = each.parent) steps.push(each.step);
  return steps.reverse();
}

/** Where a node's line leaves the main one. */
export function forkOf(node) {
  let fork = node;
  while (!fork.isMain) fork = fork.parent;
  return fork;
}

export function endOf(node) {
  let end = node;
  while (end.children.length) [end] = end.children;
  return end;
}
