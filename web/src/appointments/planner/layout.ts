import { isOver } from "../campaigns/looks";
import { addDays, dateOf, minutesOf, timeOf } from "../clock";
import type { Appointment, Campaign, Planner } from "../types";

export type Day = Planner["days"][number];

/** In minutes since a day's midnight. */
export interface Span {
  from: number;
  until: number;
}

type Content =
  | { kind: "appointment"; appointment: Appointment; clash: boolean }
  | { kind: "offer"; campaign: Campaign }
  | { kind: "hold" }
  | { kind: "gap" };

/** Something drawn on a day. Those that overlap stand side by side, each in a lane. */
export type Block = Span & Content & { lane: number; lanes: number };

const wholeDay = 24 * 60;

const overlap = (a: Span, b: Span) => a.from < b.until && b.from < a.until;

/** The parts of some stretches of time that fall on a date. */
function on<Item extends { start: string; end: string }>(date: string, items: Item[]) {
  const clamp = (time: string) => (dateOf(time) < date ? 0 : dateOf(time) > date ? wholeDay : minutesOf(timeOf(time)));
  return items
    .map((item) => ({ item, from: clamp(item.start), until: clamp(item.end) }))
    .filter(({ item, from, until }) => from < until || dateOf(item.start) === date);
}

function without(spans: Span[], cuts: Span[]) {
  return cuts.reduce<Span[]>(
    (rest, cut) =>
      rest
        .flatMap(({ from, until }) => [
          { from, until: Math.min(until, cut.from) },
          { from: Math.max(from, cut.until), until },
        ])
        .filter(({ from, until }) => from < until),
    spans,
  );
}

function inLanes(items: (Span & Content)[]) {
  const groups: Block[][] = [];
  for (const item of [...items].sort((a, b) => a.from - b.from || b.until - a.until)) {
    const beside = groups.at(-1)?.filter((other) => overlap(item, other)) ?? [];
    if (beside.length === 0) groups.push([]);
    let lane = 0;
    while (beside.some((other) => other.lane === lane)) lane += 1;
    groups.at(-1)?.push({ ...item, lane, lanes: 1 });
  }
  return groups.flatMap((group) => {
    const lanes = Math.max(...group.map(({ lane }) => lane)) + 1;
    return group.map((block) => ({ ...block, lanes }));
  });
}

const booked = ({ appointments }: Planner) => appointments.filter(({ status }) => status === "booked");

export function allDayOn(date: string, planner: Planner) {
  const events = booked(planner).filter(({ all_day: allDay }) => allDay);
  return on(date, events).map(({ item }) => item);
}

export function blocksOn(date: string, planner: Planner): Block[] {
  const timed = on(
    date,
    booked(planner).filter(({ all_day: allDay }) => !allDay),
  );
  const taken = timed.filter(({ item }) => item.blocks);

  // Only the latest word on a slot is shown, and none once somebody has it.
  const slots = planner.campaigns
    .filter(({ trial, filled }) => !trial && !filled)
    .sort((a, b) => b.id - a.id)
    .flatMap((campaign) => (campaign.slot ? [{ ...campaign.slot, campaign }] : []));
  const offers = on(date, slots).filter(
    (offer, index, all) => ![...taken, ...all.slice(0, index)].some((other) => overlap(offer, other)),
  );
  const holds = without(
    on(date, planner.holds),
    offers.filter(({ item }) => !isOver(item.campaign)),
  );
  const gaps = without(on(date, planner.gaps), [...offers, ...holds]);

  return inLanes([
    ...timed.map(({ item, ...span }) => ({
      ...span,
      kind: "appointment" as const,
      appointment: item,
      clash: item.blocks && taken.some((other) => other.item !== item && overlap(span, other)),
    })),
    ...offers.map(({ item, ...span }) => ({ ...span, kind: "offer" as const, campaign: item.campaign })),
    ...holds.map(({ from, until }) => ({ from, until, kind: "hold" as const })),
    ...gaps.map(({ from, until }) => ({ from, until, kind: "gap" as const })),
  ]);
}

export const openSpans = ({ closed, hours }: Day): Span[] =>
  closed ? [] : hours.map(({ opens, closes }) => ({ from: minutesOf(opens), until: minutesOf(closes) }));

/** The whole hours that hold all of these. */
export function frameOf(spans: Span[]): Span {
  if (spans.length === 0) return { from: 9 * 60, until: 12 * 60 };
  return {
    from: Math.floor(Math.min(...spans.map(({ from }) => from)) / 60) * 60,
    until: Math.ceil(Math.max(...spans.map(({ until }) => until)) / 60) * 60,
  };
}

export const weekFrom = (monday: string) => Array.from({ length: 7 }, (_, index) => addDays(monday, index));
