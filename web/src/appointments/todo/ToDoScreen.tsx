import { Box, Text } from "@mantine/core";
import { Pause } from "lucide-react";
import { useTranslation } from "react-i18next";
import { api, body } from "../../api/client";
import { usePages } from "../../api/usePages";
import { useWords } from "../../i18n/book";
import { Callout } from "../../ui/Callout";
import { PagedList } from "../../ui/List";
import { Panel } from "../../ui/Panel";
import { Screen } from "../../ui/Screen";
import { RecipientRow } from "../campaigns/RecipientRow";
import { LinkButton } from "../../ui/links";
import { paths } from "../paths";
import { usePractice } from "../usePractice";
import { FollowUpRow } from "./FollowUpRow";

export function ToDoScreen() {
  const t = useWords();
  const { paused } = usePractice().attention;
  const reviews = usePages(["recipients-to-review"], (query) =>
    body(api.GET("/api/v1/recipients-to-review", { params: { query } })),
  );
  const followUps = usePages(["follow-ups"], (query) => body(api.GET("/api/v1/follow-ups", { params: { query } })));
  const nothing = (words: string) => (
    <Text c="dimmed" p="md">
      {words}
    </Text>
  );
  return (
    <Box maw="56rem">
      <Screen title={useTranslation().t("nav.toDo")} lead={t("toDo.lead")}>
        {paused > 0 && (
          <Callout tone="warn" icon={Pause} title={t("toDo.paused", { count: paused })}>
            <LinkButton to={paths.campaigns} size="xs" mt="xs">
              {t("campaigns.all")}
            </LinkButton>
          </Callout>
        )}
        <Panel title={t("toDo.reviews")} hint={t("toDo.reviewsHint")}>
          <PagedList {...reviews} undated empty={nothing(t("toDo.noReviews"))}>
            {(recipient) => <RecipientRow key={recipient.id} recipient={recipient} />}
          </PagedList>
        </Panel>
        <Panel title={t("toDo.followUps")} hint={t("toDo.followUpsHint")}>
          <PagedList {...followUps} undated empty={nothing(t("toDo.noFollowUps"))}>
            {(followUp) => <FollowUpRow key={followUp.id} followUp={followUp} />}
          </PagedList>
        </Panel>
      </Screen>
    </Box>
  );
}
