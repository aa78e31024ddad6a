import type { Trends } from "../types";

export type Cell = Trends["calibration"][number];

export const outcomes = ["held", "failed", "undecided"] as const;

export type Band = Record<(typeof outcomes)[number], number> & {
  from: number;
  until: number;
  /** Of the decided calls, those that held. Null while none is decided. */
  share: number | null;
};

const bandWidth = 0.1;

/** The calls claimed as successes with a confidence, from the least confident. */
export function bandsOf(cells: Cell[]): Band[] {
  return cells
    .flatMap(({ claimed, confidence: from, held, failed, undecided }) => {
      if (!claimed || from === null) return [];
      const share = held + failed > 0 ? held / (held + failed) : null;
      return [{ from, until: Math.min(1, from + bandWidth), held, failed, undecided, share }];
    })
    .sort((a, b) => a.from - b.from);
}
