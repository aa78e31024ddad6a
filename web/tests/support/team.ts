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

/** What a person does on their next call. JSON spells strings and lists as TOML does. */
export function call(person: string, script: { pickup?: string; says?: string[]; quirks?: string[] }) {
  const settings = Object.entries({ person, ...script }).map(([key, value]) => `${key} = ${JSON.stringify(value)}\n`);
  return `\n[[sandbox.calls]]\n${settings.join("")}`;
}

export const nobodyAnswers = call("alice", { pickup: "no_answer" }) + call("ben", { pickup: "busy" });
