/** Alice, then Ben. Whoever has no script takes an incident in ten minutes. */
export const team = `
[[people]]
id = "alice"
name = "Alice Okafor"
phone = "+14155550100"
timezone = "America/New_York"

[[people]]
id = "ben"
name = "Ben Mensah"
phone = "+14155550101"
timezone = "Europe/Lisbon"

[[oncall.ladders]]
id = "default"
rungs = ["alice", "ben"]
`;

/** Adds Twilio, and gives the team's ladder these carriers. It must come first in a test's configuration. */
export const twilioFor = (carriers: string[], settings = "") => `carriers = ${JSON.stringify(carriers)}

[twilio]
from = "+14155550190"
public_url = "https://readback.example.com"
${settings}
`;

interface Script {
  pickup?: string;
  says?: string[];
  quirks?: string[];
  rings_back_after_seconds?: number;
  texts_back?: string;
}

/** What a person does on their next call. JSON spells strings and lists as TOML does. */
export function call(person: string, script: Script) {
  const settings = Object.entries({ person, ...script }).map(([key, value]) => `${key} = ${JSON.stringify(value)}\n`);
  return `\n[[sandbox.calls]]\n${settings.join("")}`;
}

export const nobodyAnswers = call("alice", { pickup: "no_answer" }) + call("ben", { pickup: "busy" });
