import type { LedgerRecord } from "../api/types";
import { clientIn } from "../ui/names";

function campaignOf({ case: id, data }: LedgerRecord) {
  return typeof data.campaign === "number" ? data.campaign : Number(/^campaign:(\d+)$/.exec(id)?.[1]) || undefined;
}

const namesClient = ({ data: { person, owner } }: LedgerRecord) =>
  [person, owner].some((id) => typeof id === "string" && clientIn(id));

/** What a record belongs to. Not every record says, so the others of its case are asked. */
export function subjectOf(record: LedgerRecord, around: LedgerRecord[]) {
  const outreach = Number(/^outreach-(\d+)-/.exec(record.case)?.[1]);
  if (outreach) return { outreach };
  const review = Number(/^review-(\d+)$/.exec(record.case)?.[1]);
  if (review) return { review };
  const kin = record.case ? [record, ...around.filter((other) => other.case === record.case)] : [record];
  const campaign = kin.map(campaignOf).find(Boolean);
  if (campaign) return { campaign };
  return kin.some(namesClient) ? {} : { incident: record.case };
}
