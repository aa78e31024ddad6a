import { Anchor, Box, Text } from "@mantine/core";
import { Megaphone, Plus, Siren } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router-dom";
import { api, body } from "../api/client";
import { usePages } from "../api/usePages";
import { useWords } from "../i18n/notices";
import { useMay } from "../session/session";
import { Emblem } from "../ui/Emblem";
import { EmptyState } from "../ui/EmptyState";
import { LinkButton } from "../ui/links";
import { PagedList } from "../ui/List";
import { Panel } from "../ui/Panel";
import { Row } from "../ui/Rows";
import { Screen } from "../ui/Screen";
import { Tag } from "../ui/Tag";
import { ServerText, Verbatim } from "../ui/Verbatim";
import { statusLooks } from "./looks";
import { BucketBar } from "./parts/Buckets";
import { EventClock } from "./parts/EventClock";
import { useWindow } from "./parts/useWindow";
import { paths } from "./paths";
import type { Report } from "./types";

export function EventsScreen() {
  const t = useWords();
  const pages = usePages(["outreach-events"], (query) =>
    body(api.GET("/api/v1/outreach/events", { params: { query } })),
  );
  const actions = useMay("operator") && (
    <LinkButton to={paths.new} icon={Plus} variant="filled">
      {t("events.new")}
    </LinkButton>
  );
  return (
    <Screen title={useTranslation().t("nav.notices")} lead={t("events.lead")} actions={actions}>
      <Panel>
        <PagedList
          {...pages}
          empty={<EmptyState icon={Megaphone} tone="accent" title={t("events.empty")} hint={t("events.emptyHint")} />}
        >
          {(report) => (
            <EventClock key={report.id} event={report.event}>
              <EventRow report={report} />
            </EventClock>
          )}
        </PagedList>
      </Panel>
    </Screen>
  );
}

function EventRow({ report: { id, event, status, counts, buckets, help, trouble } }: { report: Report }) {
  const t = useWords();
  const visits = counts.visits_pending.count;
  return (
    <Row
      lead={<Emblem {...statusLooks[status]} />}
      title={
        <Anchor component={Link} to={paths.event(id)} c="var(--text)" fw={600}>
          <Verbatim>{event.name}</Verbatim>
        </Anchor>
      }
      end={
        <>
          {help.in_danger > 0 && (
            <Tag tone="bad" icon={Siren}>
              {t("help.danger")}
            </Tag>
          )}
          {visits > 0 && <Tag tone="bad">{t("events.visits", { count: visits })}</Tag>}
          <Tag {...statusLooks[status]}>{t(`status.${status}`)}</Tag>
        </>
      }
    >
      {useWindow(event)}
      <Box maw="26rem" my={6}>
        <BucketBar buckets={buckets} />
      </Box>
      {t("events.confirmed", { part: counts.confirmed.count, whole: counts.confirmed.of })}
      {trouble && (
        <Text c="var(--bad)">
          <ServerText>{trouble}</ServerText>
        </Text>
      )}
    </Row>
  );
}
