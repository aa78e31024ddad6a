import { Box, Group } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { useLocation, useParams } from "react-router-dom";
import { api, body } from "../../api/client";
import { live } from "../../api/queryClient";
import { useWords } from "../../i18n/notices";
import { BackLink } from "../../ui/links";
import { Loaded } from "../../ui/Loaded";
import { Panel } from "../../ui/Panel";
import { Rows } from "../../ui/Rows";
import { Screen } from "../../ui/Screen";
import { revealControls, Verbatim } from "../../ui/Verbatim";
import { nameOf } from "../parts/nameOf";
import { byHousehold, paths } from "../paths";
import type { Household } from "../types";
import { useReport } from "../useReport";
import { HelpRow } from "./HelpRow";
import { NoticeActions } from "./NoticeActions";
import { NoticeCall } from "./NoticeCall";
import { NoticeFacts, StateTag } from "./NoticeRow";

export function HouseholdScreen() {
  const { id, event } = useReport();
  const { search } = useLocation();
  const household = Number(useParams().household);
  const query = useQuery({
    queryKey: ["household", id, household],
    queryFn: () => body(api.GET("/api/v1/outreach/events/{id}/households/{household}", byHousehold(id, household))),
    ...live,
  });
  return (
    <Box maw="56rem">
      <BackLink to={paths.event(id) + search}>{revealControls(event.name)}</BackLink>
      <Loaded query={query}>{(data) => <Details {...data} />}</Loaded>
    </Box>
  );
}

function Details({ notices, help }: Household) {
  const t = useWords();
  const first = notices[0]?.notice;
  if (!first) return null;
  const facts = [first.address, first.phone, first.alt_phone, first.locale, first.timezone];
  return (
    <Screen title={nameOf(first)} lead={<Verbatim>{facts.filter(Boolean).join(" · ")}</Verbatim>}>
      {help && (
        <Panel title={t("help.title")}>
          <Rows>
            <HelpRow request={help} />
          </Rows>
        </Panel>
      )}
      {notices.map(({ notice, attempts }) => (
        <Panel
          key={notice.stage}
          title={t(`stage.${notice.stage}`)}
          hint={t(`stateHint.${notice.state}`)}
          actions={<StateTag notice={notice} />}
        >
          <Group p="md" gap="xs">
            <Box flex="1 1 16rem" miw={0}>
              <NoticeFacts notice={notice} />
            </Box>
            <NoticeActions notice={notice} />
          </Group>
          {[...attempts].reverse().map((attempt) => (
            <NoticeCall key={attempt.intent} attempt={attempt} stands={notice.state === "confirmed"} />
          ))}
        </Panel>
      ))}
    </Screen>
  );
}
