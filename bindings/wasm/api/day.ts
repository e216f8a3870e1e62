/** The day on the player's own calendar, as `YYYY-MM-DD`. In UTC it would turn in mid-day. */
export function localDay(moment: Date): string {
  const parts = [moment.getFullYear(), moment.getMonth() + 1, moment.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}
