import { Button, Checkbox, Group, Text } from "@mantine/core";
import { FlaskConical, PhoneOutgoing, Radio } from "lucide-react";
import { useState } from "react";
import { useNavigate } from "react-router-dom";
import { api, body } from "../../api/client";
import { useWords } from "../../i18n/notices";
import { Callout } from "../../ui/Callout";
import { Failure } from "../../ui/Failure";
import { Panel } from "../../ui/Panel";
import { useAction } from "../../ui/useAction";
import type { Roster } from "../parts/RosterChoice";
import { paths } from "../paths";
import type { Preflight } from "../types";

export type Plan = Roster & { event: string };

const modeLooks = { live: { tone: "bad", icon: Radio }, sandbox: { tone: "info", icon: FlaskConical } } as const;

/** The one button that makes phones ring. */
export function Start({ plan, preflight, onBack }: { plan: Plan; preflight: Preflight; onBack: () => void }) {
  const t = useWords();
  const navigate = useNavigate();
  const [toVisits, setToVisits] = useState(false);
  const { ready, mode } = preflight;
  const start = useAction(async () => {
    const { id } = await body(api.POST("/api/v1/outreach/events", { body: { ...plan, bad_rows_to_visits: toVisits } }));
    navigate(paths.event(id), { replace: true });
  }, t("start.done"));
  return (
    <>
      {!ready && (
        <Panel title={t("start.blocked", { count: preflight.bad_rows.length })} hint={t("start.blockedHint")} padded>
          <Checkbox
            label={t("start.toVisits")}
            checked={toVisits}
            onChange={(event) => setToVisits(event.currentTarget.checked)}
          />
        </Panel>
      )}
      <Callout {...modeLooks[mode]} title={t(`start.${mode}.title`)}>
        <Text>{t(`start.${mode}.hint`, { households: preflight.to_ring })}</Text>
      </Callout>
      <Failure error={start.error} />
      <Group gap="xs" justify="space-between">
        <Button variant="default" size="md" onClick={onBack}>
          {t("start.back")}
        </Button>
        <Button
          size="md"
          color={mode === "live" ? "red.9" : undefined}
          leftSection={<PhoneOutgoing size={17} aria-hidden />}
          disabled={!ready && !toVisits}
          loading={start.isPending}
          onClick={() => start.mutate()}
        >
          {t(`start.${mode}.submit`)}
        </Button>
      </Group>
    </>
  );
}
