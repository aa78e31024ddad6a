import { Stack, Text } from "@mantine/core";
import { FlaskConical } from "lucide-react";
import { api, body } from "../../api/client";
import { useWords } from "../../i18n/book";
import { useMay, useSession } from "../../session/session";
import { ActionButton } from "../../ui/ActionButton";
import { Callout } from "../../ui/Callout";
import { Importer } from "../clients/Importer";
import { usePractice } from "../usePractice";
import { PartForm } from "./PartForm";

export function FirstClients() {
  const t = useWords();
  const { clients, has_samples: hasSamples } = usePractice();
  const { mode } = useSession();
  const mayChange = useMay("operator");
  return (
    <Stack>
      <Text fw={600}>{t("clients.count", { count: clients })}</Text>
      {mayChange && mode === "sandbox" && !hasSamples && (
        <Callout tone="info" icon={FlaskConical} title={t("samples.title")}>
          <Text>{t("samples.hint")}</Text>
          <ActionButton
            size="xs"
            mt="xs"
            run={() => body(api.POST("/api/v1/practice/samples"))}
            done={t("samples.added")}
          >
            {t("samples.add")}
          </ActionButton>
        </Callout>
      )}
      {mayChange && <Importer />}
      <PartForm />
    </Stack>
  );
}
