import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useLocation, useSearchParams } from "react-router-dom";
import { api, body } from "../../api/client";
import { kinds } from "../campaigns/looks";
import type { Callee, CampaignKind, CampaignPlan } from "../types";
import { usePractice } from "../usePractice";

/** What the operator has chosen. Whatever is missing comes from the server's draft. */
interface Choices {
  kind: CampaignKind;
  start: string;
  minutes: string;
  offerVacated: boolean;
  day?: string;
  message?: string;
  callees?: Callee[];
}

export type Draft = ReturnType<typeof useDraft>;

/** The campaign being drafted, starting from what the link to the wizard says. */
export function useDraft() {
  const [params] = useSearchParams();
  const callee = useLocation().state as Callee | null;
  const { usual_minutes: usual } = usePractice();
  const linkedKind = kinds.find((kind) => kind === params.get("kind"));
  const linkedCallees = callee ? [callee] : undefined;
  const [choices, setChoices] = useState<Choices>({
    kind: linkedKind ?? "freed_slot",
    start: params.get("start") ?? "",
    minutes: params.get("minutes") ?? String(usual),
    offerVacated: true,
    callees: linkedCallees,
  });
  const { kind, day, start, minutes, offerVacated } = choices;
  const query = useQuery({
    queryKey: ["draft", kind, day],
    queryFn: () => body(api.GET("/api/v1/campaign-draft", { params: { query: { kind, day } } })),
    gcTime: 0, // The next campaign must not start from an old waiting list.
  });
  const message = choices.message ?? query.data?.message ?? "";
  const callees: Callee[] = choices.callees ?? query.data?.entries ?? [];
  const plan: CampaignPlan = {
    kind,
    message,
    recipients: callees.map(({ client, appointment }) => ({ client: client.id, appointment: appointment?.id })),
    ...(kind === "freed_slot" && { slot: { start, minutes: Number(minutes) }, offer_vacated: offerVacated }),
  };
  const change = (changes: Partial<Choices>) => setChoices((before) => ({ ...before, ...changes }));
  return {
    ...choices,
    message,
    callees,
    plan,
    query,
    linked: linkedKind !== undefined,
    change,
    changeKind: (kind: CampaignKind) => change({ kind, message: undefined, callees: linkedCallees }),
  };
}
