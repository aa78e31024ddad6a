import { SimpleGrid, Stack, Text } from "@mantine/core";
import { ShieldCheck, ShieldX } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { Verification } from "../api/types";
import { useFormat } from "../i18n/format";
import { Callout } from "../ui/Callout";
import { Figure } from "../ui/Figure";
import { ServerText } from "../ui/Verbatim";

const counts = ["records", "verdicts", "attempts", "quotes"] as const;

// A fault is written to follow a colon.
const asSentence = (fault: string) => fault.charAt(0).toUpperCase() + fault.slice(1);

export function VerificationReport({ verification }: { verification: Verification }) {
  const { t } = useTranslation();
  const format = useFormat();
  const { verified, record, fault, erased } = verification;
  if (!verified) {
    return (
      <Callout
        tone="bad"
        icon={ShieldX}
        role="status"
        title={record === null ? t("verify.failed") : t("verify.failedAt", { record })}
      >
        <span lang="en">
          <ServerText>{fault ? asSentence(fault) : ""}</ServerText>
        </span>
      </Callout>
    );
  }
  return (
    <Stack>
      <Callout tone="good" icon={ShieldCheck} role="status" title={t("verify.passed")}>
        <Text>{t("verify.passedHint")}</Text>
        {erased > 0 && <Text>{t("verify.erased", { count: erased })}</Text>}
      </Callout>
      <SimpleGrid cols={{ base: 2, sm: 4 }}>
        {counts.map((count) => (
          <Figure key={count} label={t(`verify.counts.${count}`)} value={format.number(verification[count])} />
        ))}
      </SimpleGrid>
    </Stack>
  );
}
