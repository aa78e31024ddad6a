import { Group, Stack, Text } from "@mantine/core";
import { AudioLines, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Attempt } from "../api/types";
import { useFormat } from "../i18n/format";
import { Disclosure } from "../ui/Disclosure";
import { useNameOf } from "../ui/names";
import { Panel } from "../ui/Panel";
import { Tag } from "../ui/Tag";
import { ServerText } from "../ui/Verbatim";
import { Aside } from "./Aside";
import classes from "./calls.module.css";
import { PassedOver, Texts } from "./Circumstances";
import { resultLooks } from "./looks";
import { Readings } from "./Readings";
import { SecondLookReport } from "./SecondLookReport";
import { SecondLookTag } from "./SecondLookTag";
import { Transcript } from "./Transcript";

interface Props {
  attempt: Attempt;
  /** Shown if the call's audio is kept. A page with no server has none to give. */
  player?: ReactNode;
}

/** One call: what was said, then what the carrier, our judge and the second look made of it. */
export function CallCard({ attempt, player }: Props) {
  const { t } = useTranslation();
  const format = useFormat();
  const nameOf = useNameOf();
  const { duration_seconds: seconds, result } = attempt;
  const facts = [
    t("common.rung", { rung: attempt.rung }),
    format.clock(attempt.started_at),
    seconds ? format.duration(seconds) : null,
    attempt.phone,
    t("call.via", { carrier: t(`terms.carrier.${attempt.carrier}`) }),
  ];
  return (
    <Panel
      title={t(attempt.rang_back ? "call.rangBack" : "call.title", { name: attempt.name ?? nameOf(attempt.person) })}
      hint={facts.filter(Boolean).join(" · ")}
      actions={<ResultTag attempt={attempt} />}
    >
      <PassedOver carriers={attempt.passed_over} />
      <Recording state={attempt.recording} player={player} />
      <Words attempt={attempt} />
      {result !== "in_progress" && <Findings attempt={attempt} />}
      {attempt.second_look && <SecondLookReport look={attempt.second_look} />}
      <Texts texts={attempt.texts} />
    </Panel>
  );
}

// A contradicted acknowledgement no longer stands, and must not keep its green.
function ResultTag({ attempt: { result, second_look: secondLook } }: { attempt: Attempt }) {
  const { t } = useTranslation();
  return secondLook?.result === "contradicted" ? (
    <SecondLookTag state="contradicted" />
  ) : (
    <Tag {...resultLooks[result]}>{t(`terms.result.${result}`)}</Tag>
  );
}

export function Recording({ state, player }: { state: Attempt["recording"]; player: ReactNode }) {
  const { t } = useTranslation();
  if (state === "deleted") {
    return (
      <div className={classes.section}>
        <Aside icon={Trash2}>{t("recording.deleted")}</Aside>
      </div>
    );
  }
  if (!state || !player) return null;
  return (
    <Group className={classes.section} gap="xs" justify="space-between">
      <Aside icon={AudioLines}>
        <b>{t("recording.title")}</b>
      </Aside>
      {player}
    </Group>
  );
}

export function Words({ attempt: { transcript, evidence = [], result } }: { attempt: Attempt }) {
  const { t } = useTranslation();
  if (transcript?.length) {
    return (
      <Disclosure className={classes.section} label={t("call.transcript")} open>
        <Transcript turns={transcript} evidence={evidence} />
      </Disclosure>
    );
  }
  const erased = evidence.some(({ quote }) => quote === null);
  if (!erased && result !== "in_progress") return null;
  return (
    <Text className={classes.section} c="dimmed">
      {t(erased ? "call.transcriptErased" : "call.transcriptPending")}
    </Text>
  );
}

function Findings({ attempt }: { attempt: Attempt }) {
  const { t } = useTranslation();
  const { callback, reason } = attempt;
  // After an acknowledgement that stands, "that is recorded" is only the truth.
  const stands = attempt.result === "acknowledged" && attempt.second_look?.result !== "contradicted";
  const misled = attempt.told_recorded && !stands;
  return (
    <Stack className={classes.section} gap="xs">
      {(attempt.claim ?? attempt.outcome) && <Readings attempt={attempt} />}
      {reason && (
        <Text>
          <ServerText>{reason}</ServerText>
        </Text>
      )}
      <Group gap={6} className={classes.notes}>
        {callback?.granted && <Tag tone="info">{t("call.callbackGranted", { count: callback.minutes ?? 0 })}</Tag>}
        {callback?.granted === false && (
          <Tag tone="warn">
            <span>
              {t("call.callbackRefused")} <ServerText>{callback.refusal}</ServerText>
            </span>
          </Tag>
        )}
        {misled && <Tag tone="warn">{t("call.toldRecorded")}</Tag>}
        {attempt.opt_out && <Tag tone="bad">{t("call.optedOut")}</Tag>}
        {attempt.late && <Tag tone="warn">{t("call.late")}</Tag>}
        {attempt.incidents_on_call > 1 && <Tag>{t("call.shared", { incidents: attempt.incidents_on_call })}</Tag>}
      </Group>
    </Stack>
  );
}
