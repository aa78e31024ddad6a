import type { Timing } from "../types";

export const pauseTones = { gap: "warn", overlap: "bad" } as const;

export interface Pause {
  kind: keyof typeof pauseTones;
  turn: number;
  ms: number;
}

/** Gaps and overlaps together, in the order of the call. */
export function pausesIn(timing: Timing | null): Pause[] {
  return [
    ...(timing?.gaps ?? []).map((pause) => ({ ...pause, kind: "gap" as const })),
    ...(timing?.overlaps ?? []).map((pause) => ({ ...pause, kind: "overlap" as const })),
  ].sort((a, b) => a.turn - b.turn);
}
