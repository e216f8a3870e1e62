// The dialog that lists the games of this browser.

import { create, element } from "./dom.js";
import { say } from "./language.js";
import { cleaned } from "./own.js";
import { type Card, cards, forget, hasMoves } from "./storage.js";
import { clockTime, dated, dateTitle, joined } from "./wording.js";

/** Of the games that were only looked at, so many are listed. */
const UNTOUCHED_LISTED = 3;

const dialog = element("shelf", HTMLDialogElement);

/** Games in progress come first. `onRemove` is told the id of each that the player removes. */
export function showShelf(onRemove: (id: string) => void): void {
  const [all, isSolved] = [cards(), ([, card]: [string, Card]) => card.progress === "solved"];
  const played = all.filter(([id]) => hasMoves(id));
  const untouched = all.filter(([id]) => !hasMoves(id)).slice(0, UNTOUCHED_LISTED);
  const listed = [
    ...played.filter((it) => !isSolved(it)),
    ...played.filter(isSolved),
    ...untouched,
  ];
  element("cards", HTMLElement).replaceChildren(
    ...listed.map(([id, card]) => row(id, card, onRemove)),
  );
  dialog.showModal();
}

function row(id: string, card: Card, onRemove: (id: string) => void): HTMLElement {
  const { link, seconds, seen } = card;
  const [made, title] = [create("li", ""), dated(card.title, link)];
  const anchor = Object.assign(create("a", "", title), { href: `#${cleaned(link)}` });
  // A daily puzzle goes by its own day alone.
  const day = title === card.title ? dateTitle(new Date(seen)) : "";
  anchor.append(create("small", "", joined([day, progressOf(id, card), clockTime(seconds)])));
  anchor.onclick = () => {
    dialog.close();
  };
  const remove = create("button", "quiet", say("remove"));
  remove.onclick = () => {
    forget(id);
    made.remove();
    onRemove(id);
  };
  made.append(anchor, remove);
  return made;
}

function progressOf(id: string, { progress }: Card): string {
  const [filled, all] = progress.match(/\d+/g) ?? [];
  if (!filled || !all) return say("solved");
  return hasMoves(id) ? say("progress", { filled, all }) : say("untouched");
}
