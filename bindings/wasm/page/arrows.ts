// A chain's arrows, drawn over the cells. Lengths are in cells.

import type { Link } from "../api/index.js";
import type { Layout } from "./layout.js";

/** An arrow stops this far from the middle of a note. */
const CLEARANCE = 0.14;

export class Arrows {
  readonly picture: SVGElement;

  constructor(private readonly layout: Layout) {
    const viewBox = `0 0 ${layout.side} ${layout.side}`;
    this.picture = drawn("svg", { "aria-hidden": "true", viewBox });
  }

  show(chain: Link[]): void {
    this.picture.replaceChildren(...chain.flatMap((link) => arrow(this.layout, link)));
  }
}

function drawn(tag: string, attributes: Record<string, string>): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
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
