export interface Span {
  from: Date;
  until: Date;
}

const dayMs = 86_400_000;

export function dayFrom(now: number): Span {
  return { from: new Date(now), until: new Date(now + dayMs) };
}

/** The first of the month that is `offset` months from an instant's, in the browser's zone. */
export function monthOf(instant: number | Date, offset = 0) {
  const date = new Date(instant);
  return new Date(date.getFullYear(), date.getMonth() + offset);
}

/** The weeks of a month's grid, and a day more on each side, so that no shift seems to start or end at its edge. */
export function spanAround(month: Date): Span {
  const fromMonday = (date: Date, days: number) =>
    new Date(date.getFullYear(), date.getMonth(), date.getDate() - ((date.getDay() + 6) % 7) + days);
  const lastDay = new Date(month.getFullYear(), month.getMonth() + 1, 0);
  return { from: fromMonday(month, -1), until: fromMonday(lastDay, 8) };
}

/** The value of a `datetime-local` field, which has no zone. */
export function toLocalField(date: Date) {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}
