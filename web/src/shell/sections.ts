import {
  Activity,
  CalendarDays,
  CalendarRange,
  ChartColumn,
  ClipboardCheck,
  Inbox,
  ListChecks,
  ListOrdered,
  Megaphone,
  PhoneIncoming,
  PhoneOutgoing,
  ScrollText,
  Settings,
  Siren,
  Store,
  Users,
  type LucideIcon,
} from "lucide-react";
import type { Role, Status } from "../api/types";
import { paths } from "../appointments/paths";
import type { Practice } from "../appointments/types";
import type { en } from "../i18n/en";
import { paths as linePaths } from "../line/paths";
import { paths as noticePaths } from "../notices/paths";
import { paths as reviewPaths } from "../review/paths";
import type { Tone } from "../theme/theme";

type Label = keyof typeof en.nav;

export interface Waiting {
  count: number;
  tone: Tone;
}

export interface Destination {
  label: Label;
  path: string;
  icon: LucideIcon;
  needs?: Role;
  /** What is waiting there. */
  badge?: (status: Status, practice?: Practice) => Waiting;
}

function openIncidents({ incidents: { paging, owned, unowned, stalled } }: Status) {
  return { count: paging + owned + unowned + stalled, tone: unowned + stalled > 0 ? "bad" : "neutral" } as const;
}

function toDo(_: Status, practice?: Practice) {
  const { reviews = 0, paused = 0, follow_ups_due: due = 0 } = practice?.attention ?? {};
  return { count: reviews + paused + due, tone: "warn" } as const;
}

/** The navigation: a section for each job, then what all jobs share. */
export const sections: { label: Label; needsLadder?: boolean; destinations: Destination[] }[] = [
  {
    label: "paging",
    needsLadder: true,
    destinations: [
      { label: "incidents", path: "/incidents", icon: Siren, badge: openIncidents },
      { label: "onCall", path: "/on-call", icon: CalendarDays },
      { label: "reports", path: "/reports", icon: ChartColumn },
    ],
  },
  {
    label: "appointments",
    destinations: [
      { label: "planner", path: paths.planner, icon: CalendarRange },
      { label: "toDo", path: paths.toDo, icon: ListChecks, badge: toDo },
      { label: "clients", path: paths.clients, icon: Users },
      { label: "waitingList", path: paths.waitingList, icon: ListOrdered },
      { label: "campaigns", path: paths.campaigns, icon: PhoneOutgoing },
      { label: "practice", path: paths.practice, icon: Store },
    ],
  },
  { label: "outreach", destinations: [{ label: "notices", path: noticePaths.events, icon: Megaphone }] },
  {
    label: "voiceAgents",
    destinations: [
      { label: "review", path: reviewPaths.queue, icon: ClipboardCheck },
      { label: "line", path: linePaths.tenants, icon: PhoneIncoming },
      { label: "probes", path: linePaths.probes, icon: Activity },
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
