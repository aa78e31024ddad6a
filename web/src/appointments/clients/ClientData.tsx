import { Button, Group } from "@mantine/core";
import { Download, Trash2 } from "lucide-react";
import { useNavigate } from "react-router-dom";
import { api, body } from "../../api/client";
import { useWords } from "../../i18n/book";
import { DialogButton } from "../../ui/Dialog";
import { Panel } from "../../ui/Panel";
import { byId, paths } from "../paths";
import type { Client } from "../types";

export function ClientData({ client: { id, name } }: { client: Client }) {
  const t = useWords();
  const navigate = useNavigate();
  const erase = async () => {
    await body(api.DELETE("/api/v1/clients/{id}", byId(id)));
    navigate(paths.clients, { replace: true });
  };
  return (
    <Panel title={t("client.data")} hint={t("client.dataHint")} padded>
      <Group gap="xs">
        <Button
          component="a"
          href={`/api/v1/clients/${id}/export`}
          download={`client-${id}.json`}
          variant="default"
          leftSection={<Download size={15} aria-hidden />}
        >
          {t("client.export")}
        </Button>
        <DialogButton
          label={t("client.erase")}
          title={t("client.eraseTitle", { name })}
          hint={t("client.eraseHint")}
          submit={t("client.eraseSubmit")}
          done={t("client.erased")}
          button={{ c: "var(--bad)", leftSection: <Trash2 size={15} aria-hidden /> }}
          run={erase}
          destructive
        />
      </Group>
    </Panel>
  );
}
