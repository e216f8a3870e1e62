// The dialog that lists the games of this browser.

import { create, element } from "./dom.js";
import { cleaned } from "./pasted.js";
import { type Card, cards } from "./storage.js";
import { clockTime } from "./wording.js";

const dialog = element("shelf", HTMLDialogElement);

export function showShelf(): void {
  element("cards", HTMLElement).replaceChildren(...cards().map(([, card]) => item(card)));
  dialog.showModal();
}

function item({ link, title, seconds, seen, progress }: Card): HTMLElement {
  const day = new Date(seen).toLocaleDateString(undefined, { dateStyle: "medium" });
  const anchor = Object.assign(create("a", "", title), { href: `#${cleaned(link)}` });
  anchor.append(create("small", "", `${day} · ${progress} · ${clockTime(seconds)}`));
  anchor.onclick = () => {
    dialog.close();
  };
  const row = document.createElement("li");
  row.append(anchor);
  return row;
}
