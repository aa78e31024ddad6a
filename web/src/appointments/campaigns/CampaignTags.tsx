import { Group } from "@mantine/core";
import { FlaskConical, Repeat } from "lucide-react";
import { useWords } from "../../i18n/book";
import { Tag } from "../../ui/Tag";
import type { Campaign, RecipientState } from "../types";
import { standingLooks, standingOf, stateLooks } from "./looks";

export function CampaignTags({ campaign }: { campaign: Campaign }) {
  const t = useWords();
  const standing = standingOf(campaign);
  return (
    <>
      {campaign.trial && (
        <Tag tone="manual" icon={FlaskConical}>
          {t("campaign.trial")}
        </Tag>
      )}
      {campaign.standing && <Tag icon={Repeat}>{t("campaign.automatic")}</Tag>}
      <Tag {...standingLooks[standing]}>{t(`standing.${standing}`)}</Tag>
    </>
  );
}

export function Counts({ counts }: Pick<Campaign, "counts">) {
  const t = useWords();
  return (
    <Group gap={6} mt={6}>
      {(Object.keys(stateLooks) as RecipientState[])
        .filter((state) => counts[state])
        .map((state) => (
          <Tag key={state} {...stateLooks[state]}>
            {t("campaign.count", { state: t(`state.${state}`), people: counts[state] })}
          </Tag>
        ))}
    </Group>
  );
}
