import type { Attempt, Forgery, Incident, Verification } from "../api/types";

export interface Story {
  heading: string;
  incident: Incident;
}

/** What `readback demo --html` writes into the page. */
export interface Recording {
  stories: Story[];
  verification: Verification;
  forgery: Forgery;
}

export function readRecording() {
  return JSON.parse(document.getElementById("replay-data")?.textContent ?? "") as Recording;
}

export function namesIn({ stories }: Recording) {
  const attempts = stories.flatMap(({ incident }) => incident.attempts);
  return new Map(attempts.map(({ person, name }) => [person, name ?? person]));
}

/** The calls as they stood at each beat of a story: a beat for each turn, and one for each result. */
export function beatsOf({ attempts }: Incident): Attempt[][] {
  return attempts.flatMap((attempt, index) => {
    const turns = attempt.transcript ?? [];
    const underWay = turns.map((_, turn): Attempt => ({
      ...attempt,
      result: "in_progress",
      duration_seconds: null,
      second_look: undefined,
      texts: [],
      transcript: turns.slice(0, turn + 1),
    }));
    return [...underWay, attempt].map((call) => [...attempts.slice(0, index), call]);
  });
}
