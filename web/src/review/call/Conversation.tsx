import { Group, Text, Title } from "@mantine/core";
import { ShieldAlert } from "lucide-react";
import { useEffect, useRef } from "react";
import shared from "../../calls/calls.module.css";
import { Speech } from "../../calls/Speech";
import { stopwatch } from "../../i18n/format";
import { useWords } from "../../i18n/review";
import { useTerm } from "../../i18n/useTerm";
import { Panel } from "../../ui/Panel";
import { Tag } from "../../ui/Tag";
import { Verbatim } from "../../ui/Verbatim";
import { statuses, statusLooks } from "../looks";
import type { Review } from "../types";
import classes from "./call.module.css";
import { useAttempts, type Choice, type NumberedTurn } from "./turns";

export function Conversation({ call, choice }: { call: Review; choice?: Choice }) {
  const t = useWords();
  const term = useTerm();
  const attempts = useAttempts(call);
  const silence = <Text c="dimmed">{t("transcript.none")}</Text>;
  return (
    <Panel title={t("transcript.title")} padded={attempts.length === 0}>
      {attempts.length === 0 && silence}
      {attempts.map(({ title, status, turns }, index) => (
        <div key={index} className={shared.section}>
          {title && (
            <Group gap="xs" mb="xs">
              <Title order={3}>{title}</Title>
              {status && (
                <Tag>
                  <Verbatim>{term("result", status)}</Verbatim>
                </Tag>
              )}
            </Group>
          )}
          {turns.length === 0 && silence}
          <ol className={classes.turns}>
            {turns.map((turn) => (
              <TurnLine
                key={turn.number}
                turn={turn}
                call={call}
                choice={choice?.turn === turn.number ? choice : undefined}
              />
            ))}
          </ol>
        </div>
      ))}
    </Panel>
  );
}

function TurnLine({ turn, call, choice }: { turn: NumberedTurn; call: Review; choice?: Choice }) {
  const t = useWords();
  const line = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (!choice) return;
    line.current?.scrollIntoView({ block: "center" });
    line.current?.focus({ preventScroll: true });
  }, [choice]);

  // Where two leaves quote the same words, the first shows, so the gravest leads.
  const leaves = call.evidence
    .filter((leaf) => leaf.turn === turn.number)
    .sort((a, b) => statuses.indexOf(a.status) - statuses.indexOf(b.status));
  const failures = call.compliance.filter((check) => check.result === "failed" && check.turn === turn.number);
  return (
    <li
      ref={line}
      tabIndex={-1}
      className={`${shared.turn} ${classes.turn}`}
      data-speaker={turn.speaker}
      aria-current={!!choice}
    >
      <span className={shared.offset} title={t("transcript.turn", { turn: turn.number })}>
        {turn.number}
      </span>
      <span className={shared.speaker}>
        {t(`speaker.${turn.speaker}`)}{" "}
        {turn.start_ms !== null && <span className={classes.clock}>{stopwatch(Math.floor(turn.start_ms / 1000))}</span>}
      </span>
      <div className={shared.said}>
        <Speech
          said={turn.text}
          quotes={leaves.map(({ quote, status }) => ({ quote, role: status }))}
          markOf={(status) => ({ tone: statusLooks[status].tone, title: t(`status.${status}`) })}
        />
        {leaves.map(({ field, status }, index) => (
          <Tag key={index} {...statusLooks[status]}>
            <Verbatim>{field}</Verbatim>
          </Tag>
        ))}
        {failures.map(({ check }) => (
          <Tag key={check} tone="bad" icon={ShieldAlert}>
            {t(`compliance.breach.${check}`)}
          </Tag>
        ))}
      </div>
    </li>
  );
}
