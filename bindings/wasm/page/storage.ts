// What the browser keeps of each game. A game's moves and its card are stored apart, so that the
// clock of an idle tab never overwrites the moves made in another.

const MOVES = "sudokusmith:";
const CARD = "sudokusmith-card:";
const LANGUAGE = "sudokusmith-language";
/** Games that were only looked at are forgotten after so many newer ones. */
const MOST_UNTOUCHED = 20;

/** What a cell held before a move. */
export type Former = [cell: number, digit: string, notes: string, rubbedOut?: string];

export interface Moves {
  /** A cell without notes may have null, or be left out. */
  writing: { digits: string[]; notes: (string | null)[]; rubbedOut?: string[] };
  history?: Former[][];
  /** The moves that can be redone, the next one last. */
  undone?: Former[][];
  /** Read if the game has no card, and never written. */
  seconds?: number;
}

/** A game's entry in the list of games. */
export interface Card {
  /** The address's fragment. */
  link: string;
  title: string;
  seconds: number;
  /** When it was last on the screen, in milliseconds since 1970. */
  seen: number;
  /** `solved`, or such as `2 of 52 cells`. */
  progress: string;
  takesNotes?: boolean;
}

export function loadMoves(id: string): Partial<Moves> {
  return load(MOVES + id);
}

export function saveMoves(id: string, moves: Moves): boolean {
  return save(MOVES + id, moves);
}

export function loadCard(id: string): Partial<Card> {
  return load(CARD + id);
}

export function saveCard(id: string, card: Card): void {
  save(CARD + id, card);
}

export function loadChosenLanguage(): string {
  return (load(LANGUAGE) as { code?: string }).code ?? "";
}

export function saveChosenLanguage(code: string): void {
  save(LANGUAGE, { code });
}

/** Whether anything is unsaved because the browser has refused it. */
export function isRefused(): boolean {
  return refusedKeys.size > 0;
}

/** Calls back when another tab may have saved something. */
export function onSaveElsewhere(listener: () => void): void {
  addEventListener("storage", listener);
  // A tab that was frozen, or that the Back button brings back, has missed those events.
  document.addEventListener("visibilitychange", listener);
}

/** The latest first, each with its game's id. */
export function cards(): [string, Card][] {
  const ids = keys().flatMap((key) => (key.startsWith(CARD) ? [key.slice(CARD.length)] : []));
  const all = ids.map((id): [string, Card] => [id, loadCard(id) as Card]);
  return all.filter(([, card]) => card.link).sort(([, a], [, b]) => b.seen - a.seen);
}

export function hasMoves(id: string): boolean {
  return Boolean(loadMoves(id).writing);
}

/** The digits that a game began with: what is left when every move is undone. */
export function startOf(id: string): string {
  const { writing, history = [] } = loadMoves(id);
  const digits = writing?.digits ?? [];
  for (const [cell, digit] of history.flat().reverse()) digits[cell] = digit;
  return digits.join("");
}

/** Keeps a game under another id, unless a game has been played there. */
export function rename(id: string, to: string): void {
  if (hasMoves(to)) return;
  if (save(MOVES + to, loadMoves(id)) && save(CARD + to, loadCard(id))) forget(id);
}

export function forget(id: string): void {
  const own = keys().filter((key) => [MOVES + id, CARD + id].includes(key));
  for (const key of own) localStorage.removeItem(key);
}

export function forgetOldUntouched(): void {
  const untouched = cards().filter(([id]) => !hasMoves(id));
  for (const [id] of untouched.slice(MOST_UNTOUCHED)) forget(id);
}

function keys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

function load(key: string): object {
  try {
    return Object(JSON.parse(localStorage.getItem(key) ?? "{}")) as object;
  } catch {
    return {};
  }
}

const refusedKeys = new Set<string>();

function save(key: string, value: object): boolean {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    refusedKeys.delete(key);
  } catch {
    refusedKeys.add(key);
  }
  return !refusedKeys.has(key);
}
