import type { Attempt, Turn } from "../api/types";

/** The keys of a turn such as "[keypad 10#]". Nothing for a turn that was spoken. */
export function keysIn({ speaker, text }: Turn) {
  return speaker === "user" ? /^\[keypad ([\d*#]+)\]$/.exec(text)?.[1] : undefined;
}

export function committedByKey({ evidence = [], transcript }: Attempt) {
  return evidence.some(({ role, turn }) => role === "commitment" && transcript?.[turn] && keysIn(transcript[turn]));
}
