import {
  AudioLines,
  Bell,
  BellOff,
  BookOpen,
  CalendarClock,
  Clock,
  Eraser,
  FileText,
  Gavel,
  Hand,
  Inbox,
  KeyRound,
  ListOrdered,
  MessageSquareText,
  OctagonAlert,
  PhoneIncoming,
  PhoneOutgoing,
  Repeat,
  RotateCcw,
  ShieldBan,
  Trash2,
  UserCheck,
  UserCog,
  Wrench,
  Check,
} from "lucide-react";
import { useTranslation } from "react-i18next";
import type { LedgerRecord } from "../api/types";
import { resultLooks, secondLookLooks } from "../calls/looks";
import { useTerm } from "../i18n/useTerm";
import { useNameOf } from "../ui/names";
import type { Look } from "../ui/Tag";

interface Description extends Look {
  title: string;
  /** In the console's words. */
  note?: string;
  /** In the server's words. */
  detail?: string;
}

type Data = LedgerRecord["data"];

const plain: Look = { tone: "neutral", icon: FileText };

// Records that need no sentence of their own.
const simpleLooks: Record<string, Look> = {
  "ledger.opened": { tone: "neutral", icon: BookOpen },
  "ledger.erased": { tone: "warn", icon: Eraser },
  "alert.fired": { tone: "bad", icon: Bell },
  "alert.resolved": { tone: "neutral", icon: BellOff },
  "call.recorded": { tone: "neutral", icon: AudioLines },
  "call.recording_deleted": { tone: "neutral", icon: Trash2 },
  "incident.stalled": { tone: "bad", icon: OctagonAlert },
  "schedule.override_added": { tone: "neutral", icon: CalendarClock },
  "schedule.override_removed": { tone: "neutral", icon: CalendarClock },
  "campaign.started": { tone: "info", icon: PhoneOutgoing },
  "campaign.paused": { tone: "warn", icon: Clock },
  "campaign.resumed": { tone: "info", icon: RotateCcw },
  "campaign.ended": { tone: "neutral", icon: Check },
  "recipient.outcome": { tone: "accent", icon: Gavel },
  "client.erased": { tone: "warn", icon: Eraser },
  "user.added": { tone: "neutral", icon: UserCog },
  "user.removed": { tone: "neutral", icon: UserCog },
  "token.added": { tone: "neutral", icon: KeyRound },
  "token.removed": { tone: "neutral", icon: KeyRound },
};

const lookUp = (looks: Record<string, Look>, key: string) => looks[key] ?? plain;

// The contract leaves a record's data open, so no field is taken for granted.
function read(data: Data, field: string) {
  const value = data[field];
  return typeof value === "string" || typeof value === "number" ? String(value) : "";
}

function readList(data: Data, field: string) {
  const value = data[field];
  return Array.isArray(value) ? value.filter((item): item is Data => typeof item === "object" && item !== null) : [];
}

/** A `case.verdict` record's data, as a phrase. */
export function useDescribeVerdict() {
  const { t } = useTranslation();
  const term = useTerm();
  const nameOf = useNameOf();
  return (data: Data) => {
    const [owner, minutes] = [read(data, "owner"), Number(read(data, "eta_minutes"))];
    const standing = owner
      ? t(data.by_hand ? "verdict.byHand" : "verdict.acknowledged", { name: nameOf(owner) })
      : term("standing", read(data, "standing"));
    return minutes ? `${standing}, ${t("common.minutes", { count: minutes })}` : standing;
  };
}

/** Puts a record into words. A type that this console does not know is shown by its name. */
export function useDescribeRecord() {
  const { t } = useTranslation();
  const term = useTerm();
  const nameOf = useNameOf();
  const describeVerdict = useDescribeVerdict();

  function describeIntent(data: Data, name: string): Description {
    if (data.rang_back) return { tone: "info", icon: PhoneIncoming, title: t("call.rangBack", { name }) };
    const carrierOf = (call: Data) => term("carrier", read(call, "carrier"));
    const others = readList(data, "passed_over");
    return {
      tone: "info",
      icon: PhoneOutgoing,
      title: t("record.intent", { name }),
      note: t(others.length > 0 ? "record.viaInstead" : "call.via", {
        carrier: carrierOf(data),
        others: others.map(carrierOf).join(", "),
      }),
      detail: others.map((other) => read(other, "reason")).join(" "),
    };
  }

  return ({ type, data }: LedgerRecord): Description => {
    const field = (key: string) => read(data, key);
    const [name, result, by] = [nameOf(field("person")), field("result"), term("actor", field("by"))];
    switch (type) {
      case "case.rules":
        return { tone: "neutral", icon: ListOrdered, title: t("record.rules", { ladder: field("ladder") }) };
      case "call.intent":
        return describeIntent(data, name);
      case "text.sent":
        return {
          tone: "neutral",
          icon: MessageSquareText,
          title: t("record.texted", { name }),
          note: term("text", field("kind")),
        };
      case "call.attempt":
        return { ...lookUp(resultLooks, result), title: t("record.attempt", { name, result: term("result", result) }) };
      case "call.blocked":
        return { tone: "warn", icon: ShieldBan, title: t("record.blocked"), detail: field("reason") };
      case "call.second_look":
        return {
          ...lookUp(secondLookLooks, result),
          title: t("record.secondLook", { result: term("agreement", result) }),
        };
      case "incident.callback":
        return data.granted
          ? { tone: "info", icon: Clock, title: t("call.callbackGranted", { count: Number(field("minutes")) }) }
          : { tone: "warn", icon: Clock, title: t("record.callbackRefused"), detail: field("refusal") };
      case "incident.working":
        return { tone: "info", icon: Wrench, title: t("record.working", { by }) };
      case "incident.repeat":
        return { tone: "warn", icon: Repeat, title: t("record.repeat", { pass: field("pass") }) };
      case "case.reopened":
        return { tone: "warn", icon: RotateCcw, title: t("record.reopened", { why: term("reopening", field("why")) }) };
      case "case.confirmed_by_hand":
        return { tone: "manual", icon: Hand, title: t("record.byHand", { operator: field("operator"), name }) };
      case "case.resolved":
        return { tone: "neutral", icon: Check, title: t("record.resolved", { by: by }) };
      case "case.verdict":
        return { tone: "accent", icon: Gavel, title: t("record.verdict", { verdict: describeVerdict(data) }) };
      case "case.notice":
        return { tone: "warn", icon: Inbox, title: term("notice", field("kind")), detail: field("message") };
      case "person.opted_in":
        return { tone: "neutral", icon: UserCheck, title: t("record.optedIn", { name }) };
      case "review.disposition": {
        const decision = data.decision === "approve" || data.decision === "reject" ? data.decision : "withdrawn";
        return {
          tone: "manual",
          icon: decision === "withdrawn" ? RotateCcw : Hand,
          title: t(`record.disposition.${decision}`, { by, review: field("review") }),
          note: t("record.reviewVerdict", { verdict: term("reviewVerdict", field("verdict")) }),
        };
      }
      default: {
        const subject = field("user") || name;
        const change = subject ? `${term("record", type)} (${subject})` : term("record", type);
        return {
          ...lookUp(simpleLooks, type),
          title: by ? t("record.by", { change, by }) : change,
          // A notice's reason is a code, not a sentence.
          detail: type === "notice.state" ? undefined : field("reason"),
        };
      }
    }
  };
}
