// A puzzle as people paste it: on one line, in rows, in a frame, or in another site's link.

/** The cells alone. JSON, such as a downloaded pack, is left for the library to read. */
export function cellsOf(pasted: string): string {
  const text = pasted.trim();
  if (text.startsWith("{")) return text;
  const linked = /^https?:.*?[=/#]([\d.]{81})(?![\d.])/.exec(text)?.[1];
  const rows = text.split("\n").filter((row) => !isRule(row));
  return linked ?? rows.join("").replace(/[\s|│┃║!,]/g, "");
}

/** A line of a frame. A row of blanks written as `-` is no longer than a row, and has no corner. */
function isRule(line: string): boolean {
  const marks = line.replace(/[\s|]/g, "");
  return /^[-=+*\u2500-\u257f]*$/.test(marks) && (marks.length > 16 || /[^-*]/.test(marks));
}
