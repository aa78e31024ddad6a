import { useQuery } from "@tanstack/react-query";
import { HeartPulse } from "lucide-react";
import { useTranslation } from "react-i18next";
import { allPages, api, body } from "../api/client";
import { live } from "../api/queryClient";
import type { Heartbeat } from "../api/types";
import { useFormat } from "../i18n/format";
import { Ago } from "../ui/Ago";
import { Emblem } from "../ui/Emblem";
import { EmptyState } from "../ui/EmptyState";
import { List } from "../ui/List";
import { Panel } from "../ui/Panel";
import { Row } from "../ui/Rows";
import { Tag } from "../ui/Tag";

const tones = { alive: "good", missed: "bad", waiting: "neutral" } as const;

function stateOf({ missed, last_seen }: Heartbeat) {
  if (missed) return "missed";
  return last_seen ? "alive" : "waiting";
}

export function Heartbeats() {
  const { t } = useTranslation();
  const query = useQuery({
    queryKey: ["heartbeats"],
    queryFn: () => allPages((query) => body(api.GET("/api/v1/heartbeats", { params: { query } }))),
    ...live,
  });
  return (
    <Panel title={t("heartbeats.title")}>
      <List
        query={query}
        empty={<EmptyState icon={HeartPulse} title={t("heartbeats.empty")} hint={t("heartbeats.emptyHint")} />}
      >
        {(heartbeat) => <HeartbeatRow key={heartbeat.id} heartbeat={heartbeat} />}
      </List>
    </Panel>
  );
}

function HeartbeatRow({ heartbeat }: { heartbeat: Heartbeat }) {
  const { t } = useTranslation();
  const format = useFormat();
  const state = stateOf(heartbeat);
  return (
    <Row
      lead={<Emblem tone={tones[state]} icon={HeartPulse} />}
      title={heartbeat.id}
      end={<Tag tone={tones[state]}>{t(`heartbeats.${state}`)}</Tag>}
    >
      {t("heartbeats.every", { period: format.duration(heartbeat.every_seconds) })}
      {heartbeat.last_seen && (
        <div>
          {t("heartbeats.lastSeen")} <Ago time={heartbeat.last_seen} />
        </div>
      )}
    </Row>
  );
}
