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

/** The whole weeks, from Monday, that a month's grid shows. */
export function weeksOf(month: Date): Span {
  const monday = (date: Date, weeksLater: number) =>
    new Date(date.getFullYear(), date.getMonth(), date.getDate() - ((date.getDay() + 6) % 7) + 7 * weeksLater);
  const lastDay = new Date(month.getFullYear(), month.getMonth() + 1, 0);
  return { from: monday(month, 0), until: monday(lastDay, 1) };
}

/** The value of a `datetime-local` field, which has no zone. */
export function toLocalField(date: Date) {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}
