import { Group, Stack, Text } from "@mantine/core";
import { FlaskConical, Hourglass, OctagonAlert } from "lucide-react";
import { useWords } from "../../i18n/book";
import { useMay } from "../../session/session";
import { Callout } from "../../ui/Callout";
import { ServerText } from "../../ui/Verbatim";
import { dateOf, useClock } from "../clock";
import { LinkButton } from "../../ui/links";
import { paths } from "../paths";
import type { Campaign } from "../types";
import { standingLooks, standingOf } from "./looks";

/** Where a campaign stands, when that needs more than a word. */
export function CampaignNews({ campaign }: { campaign: Campaign }) {
  const t = useWords();
  const clock = useClock();
  const mayChange = useMay("operator");
  const { pause, trouble, slot, trial, waits_until: waitsUntil } = campaign;
  const standing = standingOf(campaign);
  const settled = standing === "filled" || standing === "unfilled";
  return (
    <Stack role="status" gap="sm" display={trial || pause || waitsUntil || settled ? undefined : "none"}>
      {trial && (
        <Callout tone="manual" icon={FlaskConical} title={t("campaign.trial")}>
          {t("preview.trialHint")}
        </Callout>
      )}
      {pause && (
        <Callout
          {...(pause === "our_failure" ? { tone: "bad", icon: OctagonAlert } : standingLooks.paused)}
          title={t(`pause.${pause}`)}
        >
          <Text>{t(`pause.${pause}Hint`)}</Text>
          {trouble && (
            <Text mt={4}>
              <ServerText>{trouble}</ServerText>
            </Text>
          )}
        </Callout>
      )}
      {waitsUntil && (
        <Callout tone="info" icon={Hourglass} title={t("campaign.waits", { time: clock.moment(waitsUntil) })} />
      )}
      {settled && slot && (
        <Callout {...standingLooks[standing]} title={t(`campaign.${standing}`)}>
          <Text>{t(`campaign.${standing}Hint`)}</Text>
          <Group gap="xs" mt="xs">
            <LinkButton size="xs" to={paths.day(dateOf(slot.start))}>
              {t("campaign.seePlanner")}
            </LinkButton>
            {standing === "unfilled" && mayChange && (
              <LinkButton size="xs" to={paths.fill(slot)}>
                {t("campaign.offerAgain")}
              </LinkButton>
            )}
          </Group>
        </Callout>
      )}
    </Stack>
  );
}
