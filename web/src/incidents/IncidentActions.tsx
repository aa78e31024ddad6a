import { Textarea } from "@mantine/core";
import { Check, Hand, Wrench } from "lucide-react";
import { useTranslation } from "react-i18next";
import { api, body } from "../api/client";
import type { Incident } from "../api/types";
import { ActionButton } from "../ui/ActionButton";
import { DialogButton } from "../ui/Dialog";
import { PersonSelect } from "../ui/PersonSelect";

export function IncidentActions({ incident: { id, status, working } }: { incident: Incident }) {
  const { t } = useTranslation();
  const params = { path: { id } };
  if (status === "resolved") return null;
  return (
    <>
      {status !== "owned" && (
        <DialogButton
          button={{ variant: "filled", leftSection: <Hand size={16} aria-hidden /> }}
          title={t("acknowledge.title")}
          hint={t("acknowledge.hint")}
          submit={t("acknowledge.submit")}
          done={t("acknowledge.done")}
          run={(field) =>
            body(
              api.POST("/api/v1/incidents/{id}/acknowledge", {
                params,
                body: { person: field("person"), evidence: field("evidence") },
              }),
            )
          }
        >
          <PersonSelect label={t("acknowledge.person")} />
          <Textarea
            name="evidence"
            label={t("acknowledge.evidence")}
            placeholder={t("acknowledge.example")}
            rows={3}
            required
          />
        </DialogButton>
      )}
      {status === "owned" && !working && (
        <ActionButton
          variant="filled"
          leftSection={<Wrench size={16} aria-hidden />}
          done={t("incident.markedWorking")}
          run={() => body(api.POST("/api/v1/incidents/{id}/working", { params }))}
        >
          {t("incident.markWorking")}
        </ActionButton>
      )}
      <DialogButton
        label={t("resolve.submit")}
        button={{ leftSection: <Check size={16} aria-hidden /> }}
        title={t("resolve.title")}
        hint={t("resolve.hint")}
        submit={t("resolve.submit")}
        done={t("resolve.done")}
        run={() => body(api.POST("/api/v1/incidents/{id}/resolve", { params }))}
      />
    </>
  );
}
