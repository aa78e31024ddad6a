import type { LedgerRecord } from "../api/types";

/** The campaign or the incident that a record belongs to. */
export function subjectOf({ type, case: id, data }: LedgerRecord) {
  if (typeof data.campaign === "number") return { campaign: data.campaign };
  return type.startsWith("client.") ? {} : { incident: id };
}
