// The library's names and errors, as a player would read them.

import type { Graded } from "../api/index.js";

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function sentence(text: string): string {
  return `${capitalized(text)}.`;
}

/** `hidden-pair` becomes `Hidden pair`, `xy-wing` `XY-wing`, and `grouped-aic` `Grouped AIC`. */
export function techniqueTitle(name: string): string {
  const capitals = name.replace(/\b([wxyz]+|aic|als|bug)\b/g, (word) => word.toUpperCase());
  const spaced = capitals.replace(/(?<![A-Z]|two)-/g, " ");
  return capitalized(spaced.replace("coq", "Coq"));
}

export function shapeTitle(size: number, variant: string): string {
  return `${size}×${size} ${variant.replaceAll("+", " + ")}`;
}

export function clockTime(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function facts(puzzle: Graded): string {
  const { level, difficulty, rating, size, variant, minutes } = puzzle;
  return [
    level ? `Level ${level}` : capitalized(difficulty),
    size && variant ? shapeTitle(size, variant) : "",
    `rated ${rating.toFixed(1)}`,
    minutes ? `about ${Math.round(minutes)} min` : "",
  ]
    .filter(Boolean)
    .join(" · ");
}

export function complaint(error: unknown): string {
  const { name, message } = error as Error;
  return name === "SearchError"
    ? "No puzzle was found with these settings. Try another difficulty, or fewer settings."
    : sentence(message);
}
