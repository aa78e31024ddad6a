import type { ReactNode } from "react";
import { TimeZone, useFormat } from "../../i18n/format";
import type { OutreachEvent } from "../types";

/** Shows times in the event's zone, if this browser knows it. */
export function EventClock({ event, children }: { event: OutreachEvent; children: ReactNode }) {
  const known = useFormat().clockIn(event.timezone, event.starts);
  return <TimeZone.Provider value={known ? event.timezone : undefined}>{children}</TimeZone.Provider>;
}
