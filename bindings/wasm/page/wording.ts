// The library's names and errors, as a player would read them.

import { type Graded, PuzzleError, type Rules, type Square, techniques } from "../api/index.js";
import { catalogue, language, say } from "./language.js";
import { dayOf } from "./link.js";

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function techniqueTitle(name: string, variant?: Rules): string {
  const ladders = ["player", "explainer"] as const;
  const all = ladders.flatMap((ladder) => techniques(ladder, variant, language()));
  return all.find((technique) => technique.name === name)?.title ?? name;
}

export function shapeTitle(size: number, titles: string[]): string {
  return `${size}×${size} ${titles.join(" + ")}`;
}

export function cellNames(squares: Square[]): string {
  const names = squares.map(({ row, col }) => `r${row}c${col}`);
  // British English has no comma before its "and", and neither have the hints.
  return new Intl.ListFormat(language().replace("en", "en-GB")).format(names);
}

export function clockTime(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function dateTitle(moment: Date): string {
  const own = navigator.languages.find((tag) => tag.startsWith(language()));
  return moment.toLocaleDateString(own ?? language(), { dateStyle: "medium" });
}

export function joined(parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}

export function facts({
  level,
  difficulty,
  rating,
  size,
  variant,
  minutes,
  needs,
}: Graded): string {
  const { difficulties, variants } = catalogue();
  const titles = variants.filter(({ name }) => variant?.split("+").includes(name));
  return joined([
    needs && say("practice", { technique: techniqueTitle(needs, variant) }),
    level ? say("level", { level }) : difficulties.find(({ name }) => name === difficulty)?.title,
    size
      ? shapeTitle(
          size,
          titles.map(({ title }) => title),
        )
      : "",
    say("rated", { rating: rating.toFixed(1) }),
    minutes ? say("minutes", { minutes: Math.round(minutes) }) : "",
  ]);
}

/** With its day in front, if the link is that of a daily puzzle. */
export function dated(title: string, link: string): string {
  const day = dayOf(new URLSearchParams(link));
  return joined([day && say("daily", { day: dateTitle(day) }), title]);
}

/** What the page has no words of its own for stays in the library's English. */
export function complaint(error: unknown): string {
  const { name, message } = error as Error;
  if (name === "LoadError") return say("notLoaded");
  if (name === "SearchError") return say("notFound");
  if (error instanceof PuzzleError && error.status === "multiple") return say("multiple");
  return capitalized(message).replace(/\.?$/, ".");
}
