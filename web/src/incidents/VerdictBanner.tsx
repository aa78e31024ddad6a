import { Box, Group, Text } from "@mantine/core";
import { Wrench } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Incident } from "../api/types";
import { committedByKey } from "../calls/keypad";
import { SecondLookTag } from "../calls/SecondLookTag";
import { Emblem } from "../ui/Emblem";
import { useNameOf } from "../ui/names";
import { Tag } from "../ui/Tag";
import { ServerText, Verbatim } from "../ui/Verbatim";
import classes from "./incidents.module.css";
import { headlineOf, lookOf } from "./standing";

export function VerdictBanner({ incident, aside }: { incident: Incident; aside?: ReactNode }) {
  const { t } = useTranslation();
  const nameOf = useNameOf();
  const look = lookOf(incident);
  // The second look is of a call, and lends nothing to an operator's word.
  const secondLook = incident.by_hand ? null : incident.second_look;
  const working = incident.working && incident.status === "owned";
  return (
    <section className={classes.verdict} data-tone={look.tone} aria-label={t("verdict.title")}>
      <Group flex="1 1 18rem" wrap="nowrap" align="start">
        <Emblem {...look} size={44} />
        <Box miw={0}>
          <Text size="lg" fw={650} lh={1.35} role="status">
            {headlineOf(incident, t, nameOf)}
          </Text>
          <Grounds incident={incident} />
          {(secondLook !== null || working) && (
            <Group gap={6} mt="xs">
              {secondLook && <SecondLookTag state={secondLook} />}
              {working && (
                <Tag tone="info" icon={Wrench}>
                  {t("incident.working")}
                </Tag>
              )}
            </Group>
          )}
        </Box>
      </Group>
      {aside}
    </section>
  );
}

function Grounds({ incident }: { incident: Incident }) {
  const { t } = useTranslation();
  const { by_hand: byHand, eta_minutes: minutes, status, failure } = incident;
  if (byHand) {
    return (
      <>
        <Text c="dimmed">{t("verdict.byHandGrounds", { operator: byHand.operator })}</Text>
        <blockquote className={classes.evidence}>
          <Verbatim>{byHand.evidence ?? t("verdict.evidenceErased")}</Verbatim>
        </blockquote>
      </>
    );
  }
  if (failure) return <ServerText>{failure}</ServerText>;
  const spoken = minutes !== null && (status === "owned" || status === "resolved");
  const taking = incident.attempts
    .filter(({ person, result }) => person === incident.owner && result === "acknowledged")
    .at(-1);
  const grounds = taking && committedByKey(taking) ? "verdict.keyedGrounds" : "verdict.spokenGrounds";
  return <Text c="dimmed">{spoken ? t(grounds, { count: minutes }) : t(`verdict.grounds.${status}`)}</Text>;
}
