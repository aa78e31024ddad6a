import type { NoticeState, Report } from "../types";

export const lists = ["review", "language", "visits", "help", "all"] as const;

export type ListName = (typeof lists)[number];

/** The states that each list of households shows. None means all. */
export const statesIn: Record<Exclude<ListName, "help">, NoticeState[]> = {
  review: ["in_review", "unknown"],
  language: ["language_callback"],
  visits: ["visit_prepared", "visit_approved", "visit_failed", "informed_at_door"],
  all: [],
};

/** How many of a list still wait for a person. */
export function waitingIn(list: ListName, { help, buckets }: Report) {
  if (list === "help") return help.open;
  return statesIn[list]
    .filter((state) => state !== "informed_at_door")
    .reduce((sum, state) => sum + (buckets[state] ?? 0), 0);
}
