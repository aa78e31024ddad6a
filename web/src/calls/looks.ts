import {
  Ban,
  Check,
  CheckCheck,
  CircleDashed,
  CircleHelp,
  Clock,
  Hourglass,
  PhoneCall,
  PhoneMissed,
  PhoneOff,
  TriangleAlert,
  UserX,
  Voicemail,
  X,
} from "lucide-react";
import type { Agreement, Attempt } from "../api/types";
import type { Tone } from "../theme/theme";
import type { Look } from "../ui/Tag";

export const resultLooks: Record<Attempt["result"], Look> = {
  in_progress: { tone: "info", icon: PhoneCall },
  acknowledged: { tone: "good", icon: Check },
  declined: { tone: "bad", icon: X },
  reschedule: { tone: "warn", icon: Clock },
  callback: { tone: "info", icon: Clock },
  unconfirmed: { tone: "warn", icon: TriangleAlert },
  not_named: { tone: "warn", icon: CircleDashed },
  wrong_person: { tone: "warn", icon: UserX },
  voicemail: { tone: "neutral", icon: Voicemail },
  no_answer: { tone: "neutral", icon: PhoneMissed },
  busy: { tone: "neutral", icon: PhoneMissed },
  rejected: { tone: "neutral", icon: PhoneOff },
  never_rang: { tone: "bad", icon: Ban },
  unknown: { tone: "warn", icon: CircleHelp },
};

export const secondLookLooks: Record<Agreement | "pending", Look> = {
  pending: { tone: "neutral", icon: Hourglass },
  corroborated: { tone: "good", icon: CheckCheck },
  contradicted: { tone: "bad", icon: X },
  unanswered: { tone: "warn", icon: CircleHelp },
};

const roleTones: Partial<Record<string, Tone>> = {
  identity: "info",
  commitment: "good",
  eta: "accent",
  time: "accent",
  callback: "warn",
  doubt: "warn",
  wrong_person: "warn",
  refusal: "bad",
  opt_out: "bad",
};

export const toneOfRole = (role: string) => roleTones[role] ?? "neutral";
