import { BookOpen, Check as Tick, CircleDashed, CircleHelp, Minus, UserCheck, UserX, X } from "lucide-react";
import type { Look } from "../ui/Tag";
import type { Check, Decision, Evidence, Verdict } from "./types";

const good: Look = { tone: "good", icon: Tick };
const bad: Look = { tone: "bad", icon: X };

export const verdicts = ["approve", "needs_human", "reject"] as const;

export const verdictLooks: Record<Verdict, Look> = {
  approve: good,
  needs_human: { tone: "warn", icon: CircleHelp },
  reject: bad,
};

// In the colour of whatever is done by hand, so that a decision never passes for a verdict.
export const decisionLooks: Record<Decision, Look> = {
  approve: { tone: "manual", icon: UserCheck },
  reject: { tone: "manual", icon: UserX },
};

/** The gravest first. */
export const statuses = ["contradicted", "unsupported", "needs_reading", "supported", "ignored"] as const;

export const statusLooks: Record<Evidence["status"], Look> = {
  contradicted: bad,
  unsupported: { tone: "warn", icon: CircleDashed },
  needs_reading: { tone: "info", icon: BookOpen },
  supported: good,
  ignored: { tone: "neutral", icon: Minus },
};

export const checkLooks: Record<Check["result"], Look> = {
  passed: good,
  failed: bad,
  not_checked: { tone: "neutral", icon: CircleDashed },
};
