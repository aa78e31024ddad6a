import { LoaderCircle, Play } from "lucide-react";
import { api, body } from "../../api/client";
import { useFormat } from "../../i18n/format";
import { useWords } from "../../i18n/line";
import { useMay } from "../../session/session";
import { ActionButton } from "../../ui/ActionButton";
import { Tag } from "../../ui/Tag";
import type { Probe } from "../types";

export function Schedule({ probe: { next_at: next, ladder } }: { probe: Probe }) {
  const t = useWords();
  const format = useFormat();
  const when = next ? t("probes.next", { time: format.moment(next) }) : t("probes.unscheduled");
  return ladder ? `${when} · ${t("probes.pages", { ladder })}` : when;
}

/** Only a scheduled probe can be started from here: the service has no other's scenario. */
export function RunNow({ probe: { name, next_at: next, running }, size }: { probe: Probe; size?: "xs" }) {
  const t = useWords();
  const mayRun = useMay("operator");
  if (running) {
    return (
      <Tag tone="info" icon={LoaderCircle}>
        {t("probes.running")}
      </Tag>
    );
  }
  if (!mayRun || !next) return null;
  return (
    <ActionButton
      size={size}
      leftSection={<Play size={13} aria-hidden />}
      run={() => body(api.POST("/api/v1/probes/{name}/runs", { params: { path: { name } } }))}
      done={t("probes.asked")}
    >
      {t("probes.runNow")}
    </ActionButton>
  );
}
