import {
  Ban,
  CalendarClock,
  CheckCheck,
  CircleHelp,
  CircleSlash,
  ClipboardList,
  DoorClosed,
  DoorOpen,
  Eye,
  Flag,
  Footprints,
  Hand,
  Hourglass,
  Languages,
  PhoneCall,
  PhoneMissed,
  TimerOff,
  Zap,
} from "lucide-react";
import type { Look } from "../ui/Tag";
import type { NoticeState, Report } from "./types";

/** In the order of the progress bar. Green is for a household's own words alone, and purple for somebody else's. */
export const stateLooks: Record<NoticeState, Look> = {
  confirmed: { tone: "good", icon: CheckCheck },
  confirmed_by_operator: { tone: "manual", icon: Hand },
  informed_at_door: { tone: "manual", icon: DoorOpen },
  in_review: { tone: "warn", icon: Eye },
  unknown: { tone: "warn", icon: CircleHelp },
  language_callback: { tone: "warn", icon: Languages },
  visit_approved: { tone: "warn", icon: Footprints },
  visit_prepared: { tone: "bad", icon: ClipboardList },
  visit_failed: { tone: "bad", icon: DoorClosed },
  not_reached: { tone: "bad", icon: PhoneMissed },
  calling: { tone: "info", icon: PhoneCall },
  waiting: { tone: "neutral", icon: Hourglass },
  removed: { tone: "neutral", icon: CircleSlash },
};

export const states = Object.keys(stateLooks) as NoticeState[];

/** None is green: an event can end with households that never heard. */
export const statusLooks: Record<Report["status"], Look> = {
  scheduled: { tone: "neutral", icon: CalendarClock },
  calling: { tone: "info", icon: PhoneCall },
  past_cutoff: { tone: "warn", icon: TimerOff },
  over: { tone: "neutral", icon: Flag },
  restored: { tone: "neutral", icon: Zap },
  cancelled: { tone: "neutral", icon: Ban },
};
