// What is drawn over the cells: the lines, a killer's cages, and a chain's arrows. Lengths are in
// cells.

import type { Cage, Link } from "../api/index.js";
import type { Layout } from "./layout.js";

/** The distance from a cell's edge to its cage's outline. */
const INSET = 0.08;
/** An arrow stops this far from the middle of a note. */
const CLEARANCE = 0.14;

export class Overlay {
  readonly picture = drawn("svg", { "aria-hidden": "true" });
  private readonly arrows = drawn("g", {});

  constructor(private readonly layout: Layout) {
    const { size, shape } = layout;
    this.picture.setAttribute("viewBox", `0 0 ${size} ${size}`);
    const cages = (shape.cages ?? []).map((cage) => outline(layout, cage));
    const paths = Object.entries({ ...lines(layout), cage: cages.join("") });
    this.picture.append(
      ...paths.map(([name, d]) => drawn("path", { class: name, d })),
      this.arrows,
    );
  }

  showChain(chain: Link[]): void {
    this.arrows.replaceChildren(...chain.flatMap((link) => arrow(this.layout, link)));
  }
}

function drawn(tag: string, attributes: Record<string, string>): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

function lines(layout: Layout): Record<"thin" | "thick", string> {
  const { size } = layout;
  const paths = { thin: "", thick: `M0 0H${size}V${size}H0Z` };
  for (const cell of layout.cells) {
    const { row, col } = layout.square(cell);
    const weight = (other: number) => (layout.box(cell) === layout.box(other) ? "thin" : "thick");
    if (col < size) paths[weight(cell + 1)] += `M${col} ${row}v-1`;
    if (row < size) paths[weight(cell + size)] += `M${col} ${row}h-1`;
  }
  return paths;
}

/** A line for each side of a cell that faces out of the cage. */
function outline(layout: Layout, { cells }: Cage): string {
  const squares = cells.map((cell) => layout.square(cell));
  const has = (x: number, y: number) => squares.some(({ row, col }) => col === x && row === y);
  const outwards = [
    [0, -1],
    [1, 0],
    [0, 1],
    [-1, 0],
  ] as const;
  const sides = squares.flatMap(({ row: y, col: x }) =>
    outwards
      .filter(([dx, dy]) => !has(x + dx, y + dy))
      .map(([dx, dy]) => {
        const end = (way: number) => {
          const [ax, ay] = [-dy * way, dx * way];
          // It stops short at an outer corner, and goes further at an inner one.
          const beyond = has(x + ax + dx, y + ay + dy) ? INSET : 0;
          const [along, out] = [0.5 + (has(x + ax, y + ay) ? beyond : -INSET), 0.5 - INSET];
          return `${x - 0.5 + dx * out + ax * along} ${y - 0.5 + dy * out + ay * along}`;
        };
        return `M${end(-1)}L${end(1)}`;
      }),
  );
  return sides.join("");
}

/** A curve with a head. It bends to one side, so that it seldom hides the notes on its way. */
function arrow(layout: Layout, { from, to, strong }: Link): SVGElement[] {
  const [[x1, y1], [x2, y2]] = [layout.noteCentre(from), layout.noteCentre(to)];
  const length = Math.hypot(x2 - x1, y2 - y1);
  const bend = Math.min(0.5, 0.3 + 0.04 * length) / length;
  const [x, y] = [(x1 + x2) / 2 + (y2 - y1) * bend, (y1 + y2) / 2 - (x2 - x1) * bend];
  const near = (endX: number, endY: number, distance: number, turn = 0) => {
    const angle = Math.atan2(y - endY, x - endX) + turn;
    return `${endX + Math.cos(angle) * distance} ${endY + Math.sin(angle) * distance}`;
  };
  const [tip, neck] = [near(x2, y2, CLEARANCE), near(x2, y2, CLEARANCE + 0.12)];
  const barbs = [-0.25, 0.25].map((turn) => near(x2, y2, CLEARANCE + 0.16, turn));
  return [
    drawn("path", {
      class: strong ? "link" : "link weak",
      d: `M${near(x1, y1, CLEARANCE)}Q${x} ${y} ${neck}`,
    }),
    drawn("path", { class: "head", d: `M${tip}L${barbs.join("L")}Z` }),
  ];
}
