import { Calendars } from "./Calendars";
import { CallingRules } from "./CallingRules";
import { FirstClients } from "./FirstClients";
import { Identity } from "./Identity";
import { OpeningHours } from "./OpeningHours";
import { OwnPhone } from "./OwnPhone";
import { Reminders } from "./Reminders";

/** The settings page shows them all, and the guide one at a time. The server remembers the names of those done. */
export const parts = [
  { name: "identity", Content: Identity },
  { name: "hours", Content: OpeningHours },
  { name: "calling", Content: CallingRules },
  { name: "phone", Content: OwnPhone },
  { name: "clients", Content: FirstClients },
  { name: "reminders", Content: Reminders },
  { name: "calendars", Content: Calendars },
] as const;
