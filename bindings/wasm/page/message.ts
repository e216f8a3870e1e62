// The panel that speaks to the player, with at most one thing to press.

import { button, element, write } from "./dom.js";

/** A new action waits this long for a tap, so that a double tap never takes two. Keys never wait. */
const PAUSE_MS = 400;

export interface Message {
  tone: "plain" | "hint" | "wrong" | "solved";
  headline: string;
  detail: string;
  /** It stands below the detail, and never scrolls out of sight. */
  conclusion?: string;
  action?: [label: string, act: () => void];
}

const [action, more] = [button("action"), button("more")];
const detail = element("detail", HTMLElement);
let shown = "";
let pause: number | undefined;

export function show(message: Message): void {
  const [label = "", act] = message.action ?? [];
  element("message", HTMLElement).dataset.tone = message.tone;
  write("headline", message.headline);
  write("detail", message.detail);
  write("conclusion", message.conclusion ?? "");
  write("action", label);
  action.hidden = !act;
  action.onclick = ({ detail: clicks }) => {
    if (clicks === 0 || action.ariaDisabled !== "true") act?.();
  };
  if (shown !== JSON.stringify(message)) {
    shown = JSON.stringify(message);
    detail.scrollTop = 0;
    action.ariaDisabled = "true";
    clearTimeout(pause);
    pause = window.setTimeout(() => (action.ariaDisabled = "false"), PAUSE_MS);
  }
  offerMore();
}

/** A phone shows no scroll bar, so a button tells that the detail goes on. */
function offerMore(): void {
  more.hidden = detail.scrollTop + detail.clientHeight > detail.scrollHeight - 2;
}

detail.onscroll = offerMore;
more.onclick = () => {
  detail.scrollBy(0, Math.max(detail.clientHeight - 8, 16));
};
