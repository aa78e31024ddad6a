import type { components } from "../../generated/schema";

type Schemas = components["schemas"];

export type Agreement = Schemas["Agreement"];
export type Alert = Schemas["Alert"];
export type Attempt = Schemas["Attempt"];
export type Check = Schemas["Check"];
export type Forgery = Schemas["Forgery"];
export type Heartbeat = Schemas["Heartbeat"];
export type InboxItem = Schemas["InboxItem"];
export type Incident = Schemas["Incident"];
export type IncidentStatus = Schemas["IncidentStatus"];
export type Ladder = Schemas["Ladder"];
export type Mode = Schemas["Mode"];
export type Person = Schemas["Person"];
export type Quote = Schemas["Quote"];
export type Role = Schemas["Role"];
export type Schedule = Schemas["Schedule"];
export type Scope = Schemas["Scope"];
export type SecondLook = Schemas["SecondLook"];
export type Session = Schemas["Session"];
export type Shift = Schemas["Shift"];
export type Stats = Schemas["Stats"];
export type Status = Schemas["Status"];
export type Times = Schemas["Times"];
export type Token = Schemas["Token"];
export type Turn = Schemas["Turn"];
export type User = Schemas["User"];
export type Verification = Schemas["Verification"];
export type LedgerRecord = Schemas["Record"];
export type Refusal = Schemas["Error"];

export interface Page<Item> {
  items: Item[];
  total: number;
  next: string | null;
}
