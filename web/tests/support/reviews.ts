import type { Service } from "./service";

type Line = [speaker: "bot" | "user", text: string, start: number, end?: number];

export const transcriptOf = (lines: Line[]) =>
  lines.map(([speaker, text, start, end]) => ({ speaker, text, offset_seconds: start, end_seconds: end }));

export const greeting = "Hello, this is an AI assistant calling for Example Bakery. How many loaves would you like?";

/** A finished call as CALL-E reports it, whose result holds unless `fields` says otherwise. */
export const order = (id: string, fields: object = {}) => ({
  id,
  status: "completed",
  created_at: "2026-03-02T10:00:00Z",
  transcript: transcriptOf([
    ["bot", greeting, 0, 5],
    ["user", "I would like 12 loaves, please.", 6, 9],
    ["bot", "Thank you. Goodbye.", 10, 12],
  ]),
  result: { loaves: 12 },
  task_completed: true,
  completion_confidence: { score: 0.95 },
  ...fields,
});

/** Nobody named a street. */
export const doubtful = (id: string) => order(id, { result: { loaves: 12, street: "Maple Avenue" } });

export const contradicted = (id: string) => order(id, { result: { loaves: 20 } });

export async function addCalls(service: Service, calls: object[]) {
  await service.post("/api/v1/reviews", calls);
}
