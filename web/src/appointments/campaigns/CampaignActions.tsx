import { Pause, Play } from "lucide-react";
import { api, body } from "../../api/client";
import { useWords } from "../../i18n/book";
import { ActionButton } from "../../ui/ActionButton";
import { DialogButton } from "../../ui/Dialog";
import { byId } from "../paths";
import type { Campaign } from "../types";
import { isOver } from "./looks";

export function CampaignActions({ campaign }: { campaign: Campaign }) {
  const t = useWords();
  const post = (action: "pause" | "resume" | "stop" | "fetch") => () =>
    body(api.POST(`/api/v1/campaigns/{id}/${action}`, byId(campaign.id)));
  const unknown = Boolean(campaign.counts.unknown);
  return (
    <>
      {unknown && (
        <ActionButton variant="filled" run={post("fetch")} done={t("campaign.fetched")}>
          {t("campaign.fetch")}
        </ActionButton>
      )}
      {campaign.status === "paused" && (
        <DialogButton
          label={t("campaign.resume")}
          title={t("campaign.resumeTitle")}
          hint={t(unknown ? "campaign.resumeUnknown" : "campaign.resumeHint")}
          submit={t("campaign.resume")}
          done={t("campaign.resumed")}
          button={{ variant: unknown ? "default" : "filled", leftSection: <Play size={15} aria-hidden /> }}
          run={post("resume")}
        />
      )}
      {!isOver(campaign) && campaign.status !== "paused" && (
        <ActionButton leftSection={<Pause size={15} aria-hidden />} run={post("pause")} done={t("campaign.paused")}>
          {t("campaign.pause")}
        </ActionButton>
      )}
      {!isOver(campaign) && (
        <DialogButton
          label={t("campaign.stop")}
          title={t("campaign.stopTitle")}
          hint={t("campaign.stopHint")}
          submit={t("campaign.stop")}
          done={t("campaign.stopped")}
          run={post("stop")}
          destructive
        />
      )}
    </>
  );
}
