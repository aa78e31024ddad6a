import type { ProbeCall, Timeline } from "../types";

export interface Step {
  /** Who timed it: the probe before the stream, the service, or the probe's ear. */
  kind: "setup" | "service" | "heard";
  event: string;
  /** In milliseconds from the start of the stream. */
  from: number;
  /** Null if it never came. */
  until: number | null;
}

/** A service gives only instants, so each step runs from the one before. */
export function serviceSteps(timeline: Timeline): Step[] {
  const ordered = [...timeline].sort((a, b) => a.at_ms - b.at_ms);
  return ordered.map(({ event, at_ms: until }, index) => ({
    kind: "service",
    event,
    from: ordered[index - 1]?.at_ms ?? Math.min(0, until),
    until,
  }));
}

export function callSteps({ admission_ms: admission, connect_ms: connect, timeline, greeting_ms }: ProbeCall): Step[] {
  const dialled = connect ? -connect : 0;
  const admitted: Step[] =
    admission === null ? [] : [{ kind: "setup", event: "admission", from: dialled - admission, until: dialled }];
  return [
    ...admitted,
    { kind: "setup", event: "connect", from: dialled, until: connect === null ? null : 0 },
    ...serviceSteps(timeline),
    { kind: "heard", event: "first_sound", from: 0, until: greeting_ms },
  ];
}

// Without it, a single millisecond could fill the width and look slow.
const leastExtentMs = 25;

export function extentOf(steps: Step[]) {
  return {
    from: Math.min(0, ...steps.map(({ from }) => from)),
    until: Math.max(leastExtentMs, ...steps.map(({ until }) => until ?? 0)),
  };
}
