import { Anchor } from "@mantine/core";
import { Link } from "react-router-dom";
import { useWords } from "../../i18n/book";
import { Emblem } from "../../ui/Emblem";
import { Row } from "../../ui/Rows";
import { useClock } from "../clock";
import { paths } from "../paths";
import type { Campaign } from "../types";
import { CampaignTags, Counts } from "./CampaignTags";
import { kindIcons } from "./looks";

/** What a campaign or a follow-up is about. */
export function useSubject() {
  const t = useWords();
  const clock = useClock();
  return ({ kind, slot }: Pick<Campaign, "kind" | "slot">) =>
    [t(`kind.${kind}`), slot && clock.slot(slot)].filter(Boolean).join(" · ");
}

export function CampaignRow({ campaign }: { campaign: Campaign }) {
  const t = useWords();
  const clock = useClock();
  const subjectOf = useSubject();
  return (
    <Row
      lead={<Emblem tone="accent" icon={kindIcons[campaign.kind]} />}
      title={
        <Anchor component={Link} to={paths.campaign(campaign.id)} c="var(--text)" fw={600}>
          {subjectOf(campaign)}
        </Anchor>
      }
      end={<CampaignTags campaign={campaign} />}
    >
      {t("campaign.started", { time: clock.moment(campaign.started_at) })}
      <Counts counts={campaign.counts} />
    </Row>
  );
}
