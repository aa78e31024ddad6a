import { Anchor, Group, Stack } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { ArrowLeft, PhoneOff } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Link, useParams } from "react-router-dom";
import { api, body } from "../api/client";
import { live } from "../api/queryClient";
import type { Incident } from "../api/types";
import { CallCard } from "../calls/CallCard";
import { RecordingPlayer } from "../calls/RecordingPlayer";
import { useFormat } from "../i18n/format";
import { useMay } from "../session/session";
import { EmptyState } from "../ui/EmptyState";
import { Loaded } from "../ui/Loaded";
import { Panel } from "../ui/Panel";
import { Screen } from "../ui/Screen";
import { Tag } from "../ui/Tag";
import { Alerts } from "./Alerts";
import { Countdown } from "./Countdown";
import { IncidentActions } from "./IncidentActions";
import classes from "./incidents.module.css";
import { Labels } from "./Labels";
import { lookOf } from "./standing";
import { Timeline } from "./Timeline";
import { VerdictBanner } from "./VerdictBanner";
import { Warnings } from "./Warnings";

export function IncidentScreen() {
  const { t } = useTranslation();
  const { id = "" } = useParams();
  const query = useQuery({
    queryKey: ["incident", id],
    queryFn: () => body(api.GET("/api/v1/incidents/{id}", { params: { path: { id } } })),
    ...live,
  });
  return (
    <Stack gap="xs">
      <Anchor component={Link} to="/incidents" c="dimmed" fw={500} w="fit-content">
        <Group gap={4}>
          <ArrowLeft size={14} aria-hidden />
          {t("incident.back")}
        </Group>
      </Anchor>
      <Loaded query={query}>{(incident) => <Details incident={incident} />}</Loaded>
    </Stack>
  );
}

function Details({ incident }: { incident: Incident }) {
  const { t } = useTranslation();
  const format = useFormat();
  const mayAct = useMay("operator");
  const { status, eta_due_at: dueAt, attempts } = incident;
  const counting = status === "owned" && !incident.working && dueAt !== null;
  return (
    <Screen
      title={incident.title}
      actions={mayAct && <IncidentActions incident={incident} />}
      lead={
        <Group gap={6} mt={6}>
          <Tag {...lookOf(incident)}>{t(`status.${status}`)}</Tag>
          <Labels severity={incident.severity} service={incident.service} />
          {t("incident.opened", { time: format.moment(incident.opened_at), ladder: incident.ladder })}
        </Group>
      }
    >
      <VerdictBanner
        incident={incident}
        aside={counting && <Countdown dueAt={dueAt} minutes={incident.eta_minutes} />}
      />
      <Warnings incident={incident} />
      <div className={classes.columns}>
        <Alerts alerts={incident.alerts} />
        <Stack className={classes.calls} gap="lg">
          {/* The latest call decides, so it comes first. */}
          {attempts
            .map((attempt) => (
              <CallCard key={attempt.intent} attempt={attempt} player={<RecordingPlayer intent={attempt.intent} />} />
            ))
            .reverse()}
          {attempts.length === 0 && (
            <Panel>
              <EmptyState icon={PhoneOff} title={t("incident.noCalls")} hint={t("incident.noCallsHint")} />
            </Panel>
          )}
        </Stack>
        <Timeline records={incident.timeline ?? []} />
      </div>
    </Screen>
  );
}
