import { Anchor, Box, Group, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { Link, useParams } from "react-router-dom";
import { api, body } from "../../api/client";
import { live } from "../../api/queryClient";
import { usePages } from "../../api/usePages";
import { useWords } from "../../i18n/book";
import { useMay } from "../../session/session";
import { PagedList } from "../../ui/List";
import { Loaded } from "../../ui/Loaded";
import { Panel } from "../../ui/Panel";
import { Screen } from "../../ui/Screen";
import { Verbatim } from "../../ui/Verbatim";
import { useClock } from "../clock";
import { BackLink } from "../../ui/links";
import { byId, paths } from "../paths";
import type { Campaign } from "../types";
import { CampaignActions } from "./CampaignActions";
import { CampaignNews } from "./CampaignNews";
import { useSubject } from "./CampaignRow";
import { CampaignTags, Counts } from "./CampaignTags";
import { RecipientRow } from "./RecipientRow";

export function CampaignScreen() {
  const t = useWords();
  const id = Number(useParams().id);
  const query = useQuery({
    queryKey: ["campaign", id],
    queryFn: () => body(api.GET("/api/v1/campaigns/{id}", byId(id))),
    ...live,
  });
  return (
    <Box maw="56rem">
      <BackLink to={paths.campaigns}>{t("campaigns.all")}</BackLink>
      <Loaded query={query}>{(campaign) => <Details key={id} campaign={campaign} />}</Loaded>
    </Box>
  );
}

function Details({ campaign }: { campaign: Campaign }) {
  const t = useWords();
  const clock = useClock();
  const subjectOf = useSubject();
  const { id, after } = campaign;
  const recipients = usePages(["recipients", String(id)], (query) =>
    body(api.GET("/api/v1/campaigns/{id}/recipients", { params: { path: { id }, query } })),
  );
  const lead = (
    <Group gap="4px 8px">
      <CampaignTags campaign={campaign} />
      <span>{t("campaign.started", { time: clock.moment(campaign.started_at) })}</span>
      {after !== null && (
        <Anchor component={Link} to={paths.campaign(after)} fw={500}>
          {t("campaign.after")}
        </Anchor>
      )}
    </Group>
  );
  return (
    <Screen
      title={subjectOf(campaign)}
      lead={lead}
      actions={useMay("operator") && <CampaignActions campaign={campaign} />}
    >
      <CampaignNews campaign={campaign} />
      <Panel
        title={t("campaign.calls")}
        hint={t(campaign.kind === "freed_slot" ? "campaign.cascade" : "campaign.inTurn")}
        actions={<Counts counts={campaign.counts} />}
      >
        <PagedList {...recipients} undated>
          {(recipient) => <RecipientRow key={recipient.id} recipient={recipient} within="campaign" />}
        </PagedList>
      </Panel>
      <Panel title={t("wizard.message")} padded>
        <Text lang="">
          <Verbatim>{campaign.message}</Verbatim>
        </Text>
      </Panel>
    </Screen>
  );
}
