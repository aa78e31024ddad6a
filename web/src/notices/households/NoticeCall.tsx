import { Box, Group, Stack, Text } from "@mantine/core";
import { useTranslation } from "react-i18next";
import type { Attempt } from "../../api/types";
import { Recording, Words } from "../../calls/CallCard";
import classes from "../../calls/calls.module.css";
import { PassedOver } from "../../calls/Circumstances";
import { resultLooks } from "../../calls/looks";
import { Readings } from "../../calls/Readings";
import { RecordingPlayer } from "../../calls/RecordingPlayer";
import { SecondLookReport } from "../../calls/SecondLookReport";
import { useFormat } from "../../i18n/format";
import { useWords } from "../../i18n/notices";
import { Tag } from "../../ui/Tag";
import { ServerText } from "../../ui/Verbatim";

/** One call. An acknowledgement is green only while the household `stands` confirmed. */
export function NoticeCall({ attempt, stands }: { attempt: Attempt; stands: boolean }) {
  const t = useWords();
  const shared = useTranslation().t;
  const format = useFormat();
  const { claim, outcome, reason, duration_seconds: seconds } = attempt;
  const result = attempt.result === "acknowledged" && !stands ? "unconfirmed" : attempt.result;
  const facts = [
    attempt.phone,
    seconds && format.duration(seconds),
    shared("call.via", { carrier: shared(`terms.carrier.${attempt.carrier}`) }),
  ];
  return (
    <Box component="article" style={{ borderTop: "1px solid var(--line)" }}>
      <Group px="md" py="xs" gap="2px 8px" bg="var(--sunken)">
        <Text fw={600}>{t("call.title", { time: format.moment(attempt.started_at) })}</Text>
        <Text c="dimmed" flex="1 1 10rem">
          {facts.filter(Boolean).join(" · ")}
        </Text>
        <Tag {...resultLooks[result]}>{shared(`terms.result.${result}`)}</Tag>
      </Group>
      <PassedOver carriers={attempt.passed_over} />
      <Recording state={attempt.recording} player={<RecordingPlayer intent={attempt.intent} />} />
      <Words attempt={attempt} />
      {(claim ?? outcome ?? reason) && (
        <Stack className={classes.section} gap="xs">
          {(claim ?? outcome) && (
            <Readings attempt={attempt} describe={(reading) => t(`call.outcome.${reading.outcome ?? "none"}`)} />
          )}
          {reason && (
            <Text>
              <ServerText>{reason}</ServerText>
            </Text>
          )}
          <Group gap={6} className={classes.notes}>
            {claim?.confidence && (
              <Tag tone={claim.confidence === "high" ? "neutral" : "warn"}>
                {t(`call.confidence.${claim.confidence}`)}
              </Tag>
            )}
            {attempt.opt_out && <Tag tone="bad">{shared("call.optedOut")}</Tag>}
          </Group>
        </Stack>
      )}
      {attempt.second_look && <SecondLookReport look={attempt.second_look} />}
    </Box>
  );
}
