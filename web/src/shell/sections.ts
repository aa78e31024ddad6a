import { CalendarDays, ChartColumn, Inbox, ScrollText, Settings, Siren, type LucideIcon } from "lucide-react";
import type { Role, Status } from "../api/types";
import type { en } from "../i18n/en";
import type { Tone } from "../theme/theme";

type Label = keyof typeof en.nav;

export interface Destination {
  label: Label;
  path: string;
  icon: LucideIcon;
  needs?: Role;
  /** What is waiting there. */
  badge?: (status: Status) => { count: number; tone: Tone };
}

function openIncidents({ incidents: { paging, owned, unowned, stalled } }: Status) {
  return { count: paging + owned + unowned + stalled, tone: unowned + stalled > 0 ? "bad" : "neutral" } as const;
}

/** The navigation: a section for each job, then what all jobs share. */
export const sections: { label: Label; destinations: Destination[] }[] = [
  {
    label: "paging",
    destinations: [
      { label: "incidents", path: "/incidents", icon: Siren, badge: openIncidents },
      { label: "onCall", path: "/on-call", icon: CalendarDays },
      { label: "reports", path: "/reports", icon: ChartColumn },
    ],
  },
  {
    label: "general",
    destinations: [
      { label: "inbox", path: "/inbox", icon: Inbox, badge: ({ inbox }) => ({ count: inbox, tone: "warn" }) },
      { label: "ledger", path: "/ledger", icon: ScrollText },
      { label: "settings", path: "/settings", icon: Settings, needs: "admin" },
    ],
  },
];
