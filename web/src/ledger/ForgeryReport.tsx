import { SimpleGrid, Stack, Text } from "@mantine/core";
import { FileCheck, FilePen } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { Forgery } from "../api/types";
import { Callout } from "../ui/Callout";
import { useDescribeVerdict } from "./describeRecord";
import { VerificationReport } from "./VerificationReport";

export function ForgeryReport({ forgery: { record, before, after, verification } }: { forgery: Forgery }) {
  const { t } = useTranslation();
  const describeVerdict = useDescribeVerdict();
  return (
    <Stack gap="sm">
      <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="sm" verticalSpacing="sm">
        <Callout tone="neutral" icon={FileCheck} title={t("forgery.before", { record })}>
          {describeVerdict(before)}
        </Callout>
        <Callout tone="warn" icon={FilePen} title={t("forgery.after")}>
          {describeVerdict(after)}
        </Callout>
      </SimpleGrid>
      <VerificationReport verification={verification} />
      {!verification.verified && <Text c="dimmed">{t("forgery.caught")}</Text>}
    </Stack>
  );
}
