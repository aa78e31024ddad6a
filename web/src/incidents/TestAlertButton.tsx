import { TextInput, type ButtonProps } from "@mantine/core";
import { FlaskConical } from "lucide-react";
import { useTranslation } from "react-i18next";
import { api, body } from "../api/client";
import { useMay, useSession } from "../session/session";
import { DialogButton } from "../ui/Dialog";

/** Shown in the sandbox only, where a test rings nobody. */
export function TestAlertButton({ variant = "default" }: Pick<ButtonProps, "variant">) {
  const { t } = useTranslation();
  const { mode } = useSession();
  const mayAct = useMay("operator");
  if (mode !== "sandbox" || !mayAct) return null;
  return (
    <DialogButton
      button={{ variant, leftSection: <FlaskConical size={16} aria-hidden /> }}
      title={t("testAlert.title")}
      hint={t("testAlert.hint")}
      submit={t("testAlert.submit")}
      done={t("testAlert.done")}
      run={(field) => body(api.POST("/api/v1/sandbox/alerts", { body: { title: field("title") } }))}
    >
      <TextInput
        name="title"
        label={t("testAlert.label")}
        defaultValue={t("testAlert.example")}
        required
        data-autofocus
      />
    </DialogButton>
  );
}
