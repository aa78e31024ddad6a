import type { ProbeCall } from "../types";

export const markTones = { greeting: "info", reply: "info", yield: "manual", gap: "bad" } as const;

export interface Mark {
  kind: keyof typeof markTones;
  from: number;
  ms: number;
}

/** The stretches of a call that the probe timed, in their order. */
export function marksOf({ greeting_ms: greeting, turns, gaps }: ProbeCall): Mark[] {
  const mark = (kind: Mark["kind"], from: number, ms: number | null) => (ms === null ? [] : [{ kind, from, ms }]);
  return [
    ...mark("greeting", 0, greeting),
    ...turns.flatMap((turn) => [
      ...mark("yield", turn.began_ms, turn.yield_ms),
      ...mark("reply", turn.ended_ms, turn.reply_ms),
    ]),
    ...gaps.flatMap((gap) => mark("gap", gap.at_ms, gap.ms)),
  ].sort((a, b) => a.from - b.from);
}
