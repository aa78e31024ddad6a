import {
  Ban,
  Bell,
  CalendarCheck,
  CalendarClock,
  CalendarPlus,
  CalendarX,
  Check,
  CheckCheck,
  CircleDashed,
  CircleHelp,
  CircleSlash,
  Clock,
  Coffee,
  Hand,
  Hourglass,
  Pause,
  PhoneCall,
  PhoneMissed,
  Square,
  UserX,
  Voicemail,
  X,
  Zap,
  type LucideIcon,
} from "lucide-react";
import type { Look } from "../../ui/Tag";
import type { Campaign, CampaignKind, RecipientState } from "../types";

export const kindIcons: Record<CampaignKind, LucideIcon> = {
  freed_slot: Zap,
  reminder: Bell,
  confirmation: CalendarCheck,
  rescheduling: CalendarClock,
  booking: CalendarPlus,
};

export const kinds = Object.keys(kindIcons) as CampaignKind[];

/** In the order in which a campaign's counts are listed. */
export const stateLooks: Record<RecipientState, Look> = {
  calling: { tone: "info", icon: PhoneCall },
  accepted: { tone: "good", icon: Check },
  confirmed: { tone: "good", icon: CheckCheck },
  moved: { tone: "good", icon: CalendarClock },
  booked: { tone: "good", icon: CalendarPlus },
  review: { tone: "warn", icon: Hand },
  unknown: { tone: "warn", icon: CircleHelp },
  kept: { tone: "neutral", icon: CalendarCheck },
  declined: { tone: "neutral", icon: X },
  cancelled: { tone: "bad", icon: CalendarX },
  wants_another_time: { tone: "warn", icon: CalendarClock },
  call_later: { tone: "warn", icon: Clock },
  unclear: { tone: "warn", icon: CircleHelp },
  no_answer: { tone: "neutral", icon: PhoneMissed },
  voicemail: { tone: "neutral", icon: Voicemail },
  wrong_person: { tone: "warn", icon: UserX },
  to_call: { tone: "neutral", icon: Hourglass },
  spared: { tone: "accent", icon: Coffee },
  skipped: { tone: "neutral", icon: Ban },
  not_called: { tone: "neutral", icon: CircleDashed },
};

export const standingLooks: Record<ReturnType<typeof standingOf>, Look> = {
  queued: { tone: "neutral", icon: Hourglass },
  running: { tone: "info", icon: PhoneCall },
  paused: { tone: "warn", icon: Pause },
  finished: { tone: "neutral", icon: Check },
  stopped: { tone: "neutral", icon: Square },
  filled: { tone: "good", icon: Check },
  unfilled: { tone: "warn", icon: CircleSlash },
};

/** "Finished" would pass for success, so a freed slot that is over says whether it was filled. */
export function standingOf({ status, filled, trial }: Campaign) {
  if (filled === null || trial) return status;
  return filled ? "filled" : "unfilled";
}

export const isOver = ({ status }: Campaign) => status === "finished" || status === "stopped";
