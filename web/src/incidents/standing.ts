import type { TFunction } from "i18next";
import { Check, CircleCheck, Hand, OctagonAlert, PhoneCall, UserX } from "lucide-react";
import type { Incident, IncidentStatus } from "../api/types";
import type { Look } from "../ui/Tag";

export const statusLooks: Record<IncidentStatus, Look> = {
  paging: { tone: "info", icon: PhoneCall },
  owned: { tone: "good", icon: CircleCheck },
  unowned: { tone: "bad", icon: UserX },
  stalled: { tone: "bad", icon: OctagonAlert },
  resolved: { tone: "neutral", icon: Check },
};

const byHandLook: Look = { tone: "manual", icon: Hand };

export function lookOf({ status, by_hand }: Incident) {
  return status === "owned" && by_hand ? byHandLook : statusLooks[status];
}

/** Where an incident stands, in one line. */
export function headlineOf(incident: Incident, t: TFunction, nameOf: (id: string) => string) {
  const { status, owner, verdict } = incident;
  if (status === "paging") {
    const call = incident.attempts.findLast(({ result }) => result === "in_progress");
    return call ? t("verdict.calling", { name: nameOf(call.person) }) : t("verdict.paging");
  }
  if (status === "stalled") return t("verdict.stalled");
  if (owner) return t(incident.by_hand ? "verdict.byHand" : "verdict.acknowledged", { name: nameOf(owner) });
  if (status === "resolved") return t("verdict.resolved");
  if (verdict === "declined" || verdict === "unknown") return t(`verdict.${verdict}`);
  return t("verdict.unacknowledged");
}
