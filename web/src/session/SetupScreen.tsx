import { Button, Stack } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { Terminal } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Navigate } from "react-router-dom";
import { api, body } from "../api/client";
import { Callout } from "../ui/Callout";
import { Failure } from "../ui/Failure";
import { submitTo, type Fields } from "../ui/form";
import { CredentialFields, credentialsOf } from "./CredentialFields";
import { Doorway } from "./Doorway";
import { refreshSession, useSession } from "./session";
import { useFragment } from "./useFragment";

export function SetupScreen() {
  const { t } = useTranslation();
  const token = useFragment();
  const setUp = useMutation({
    mutationFn: (field: Fields) => body(api.POST("/api/v1/setup", { body: { token, ...credentialsOf(field) } })),
    onSuccess: refreshSession,
  });
  if (!useSession().setup_needed) return <Navigate to="/" replace />;
  return (
    <Doorway title={t("setup.title")} lead={t("setup.lead")}>
      {token ? (
        <form onSubmit={submitTo(setUp.mutate)}>
          <Stack>
            <CredentialFields fresh />
            <Failure error={setUp.error} />
            <Button type="submit" loading={setUp.isPending}>
              {t("setup.submit")}
            </Button>
          </Stack>
        </form>
      ) : (
        <Callout tone="info" icon={Terminal} title={t("setup.needsLink")}>
          {t("setup.needsLinkHint")}
        </Callout>
      )}
    </Doorway>
  );
}
