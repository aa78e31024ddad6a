import { Button, Stack } from "@mantine/core";
import { FilePen } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { ForgeryReport } from "../ledger/ForgeryReport";
import { VerificationReport } from "../ledger/VerificationReport";
import { Panel } from "../ui/Panel";
import type { Recording } from "./recording";

export function TamperCheck({ verification, forgery }: Omit<Recording, "stories">) {
  const { t } = useTranslation();
  const [tampered, setTampered] = useState(false);
  return (
    <Stack>
      <Panel title={t("verify.title")} hint={t("ledger.lead")} padded>
        <VerificationReport verification={verification} />
      </Panel>
      <Panel title={t("forgery.title")} hint={t("forgery.hint")} padded>
        {tampered ? (
          <ForgeryReport forgery={forgery} />
        ) : (
          <Button leftSection={<FilePen size={16} aria-hidden />} onClick={() => setTampered(true)}>
            {t("forgery.run")}
          </Button>
        )}
      </Panel>
    </Stack>
  );
}
