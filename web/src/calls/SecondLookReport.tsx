import { Group, Stack, Text } from "@mantine/core";
import { useTranslation } from "react-i18next";
import type { Agreement, Check, SecondLook } from "../api/types";
import { Tag } from "../ui/Tag";
import { ServerText } from "../ui/Verbatim";
import { Block } from "./Block";
import classes from "./calls.module.css";
import { secondLookLooks } from "./looks";

export function SecondLookReport({ look }: { look: SecondLook }) {
  const { t } = useTranslation();
  const independent =
    look.result === "corroborated" &&
    look.sources.some((each) => each.source === "bridge" && each.same_acknowledgement.result === "corroborated");
  return (
    <Stack className={classes.section} gap="xs" role="group" aria-label={t("secondLook.title")}>
      <div>
        <Group gap="xs">
          <Text fw={600}>{t("secondLook.title")}</Text>
          <AgreementTag result={look.result} />
        </Group>
        <Text c="dimmed">{t(`secondLook.meaning.${independent ? "independent" : look.result}`)}</Text>
      </div>
      {look.sources.map(({ source, same_call, same_acknowledgement }) => (
        <div key={source}>
          <Text size="xs" c="dimmed" mb={4}>
            {t(`secondLook.source.${source}`)}
          </Text>
          <div className={classes.pair}>
            <CheckBlock label={t("secondLook.sameCall")} check={same_call} />
            <CheckBlock label={t("secondLook.sameAcknowledgement")} check={same_acknowledgement} />
          </div>
        </div>
      ))}
    </Stack>
  );
}

function AgreementTag({ result }: { result: Agreement }) {
  const { t } = useTranslation();
  return <Tag {...secondLookLooks[result]}>{t(`terms.agreement.${result}`)}</Tag>;
}

function CheckBlock({ label, check }: { label: string; check: Check }) {
  return (
    <Block label={label} result={check.result}>
      <AgreementTag result={check.result} />
      <Text size="xs" mt={4}>
        <ServerText>{check.reason}</ServerText>
      </Text>
    </Block>
  );
}
