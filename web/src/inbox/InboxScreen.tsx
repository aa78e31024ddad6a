import { Text } from "@mantine/core";
import { Check, Inbox, OctagonAlert, PhoneIncoming, TriangleAlert } from "lucide-react";
import { useTranslation } from "react-i18next";
import { api, body } from "../api/client";
import type { InboxItem } from "../api/types";
import { usePages } from "../api/usePages";
import { useTerm } from "../i18n/useTerm";
import { useMay } from "../session/session";
import { ActionButton } from "../ui/ActionButton";
import { Ago } from "../ui/Ago";
import { CaseLink } from "../ui/CaseLink";
import { Emblem } from "../ui/Emblem";
import { EmptyState } from "../ui/EmptyState";
import { PagedList } from "../ui/List";
import { Panel } from "../ui/Panel";
import { Row } from "../ui/Rows";
import { Screen } from "../ui/Screen";
import type { Look } from "../ui/Tag";
import { ServerText } from "../ui/Verbatim";

// These mean that an incident may have nobody on it, a household nobody to warn it, or a caller no answer.
const urgentKinds = new Set(["no_owner", "stalled", "contradicted", "overdue", "danger", "stopped", "probe"]);

function lookOf(kind: string): Look {
  if (urgentKinds.has(kind)) return { tone: "bad", icon: OctagonAlert };
  // Every call to the line leaves a card, so one is no warning.
  return kind === "call" ? { tone: "info", icon: PhoneIncoming } : { tone: "warn", icon: TriangleAlert };
}

export function InboxScreen() {
  const { t } = useTranslation();
  const pages = usePages(["inbox"], (query) => body(api.GET("/api/v1/inbox", { params: { query } })));
  return (
    <Screen title={t("nav.inbox")} lead={t("inbox.lead")}>
      <Panel>
        <PagedList
          {...pages}
          empty={<EmptyState icon={Inbox} tone="good" title={t("inbox.empty")} hint={t("inbox.emptyHint")} />}
        >
          {(item) => <InboxRow key={item.id} item={item} />}
        </PagedList>
      </Panel>
    </Screen>
  );
}

function InboxRow({ item }: { item: InboxItem }) {
  const { t } = useTranslation();
  const term = useTerm();
  const mayAct = useMay("operator");
  const finish = () => body(api.POST("/api/v1/inbox/{id}/done", { params: { path: { id: String(item.id) } } }));
  return (
    <Row
      alarming={item.kind === "danger"}
      lead={<Emblem {...lookOf(item.kind)} />}
      title={term("notice", item.kind)}
      end={
        mayAct && (
          <ActionButton size="xs" leftSection={<Check size={14} aria-hidden />} run={finish} done={t("inbox.finished")}>
            {t("inbox.finish")}
          </ActionButton>
        )
      }
    >
      <Text c="var(--text)">
        <ServerText>{item.message}</ServerText>
      </Text>
      <Ago time={item.created_at} />
      <CaseLink
        incident={item.incident}
        campaign={item.campaign}
        outreach={item.outreach}
        line={item.line}
        probe={item.probe}
        ml="sm"
        display="inline-block"
      />
    </Row>
  );
}
