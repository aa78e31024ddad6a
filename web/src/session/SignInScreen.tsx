import { Button, Stack } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { useEffect } from "react";
import { useTranslation } from "react-i18next";
import { Navigate, useLocation } from "react-router-dom";
import { api, body } from "../api/client";
import { Failure } from "../ui/Failure";
import { submitTo } from "../ui/form";
import { CredentialFields, credentialsOf } from "./CredentialFields";
import { Doorway } from "./Doorway";
import { refreshSession, useMay, useSession } from "./session";
import { useFragment } from "./useFragment";

export function SignInScreen() {
  const { t } = useTranslation();
  const { setup_needed: setupNeeded } = useSession();
  const signedIn = useMay("viewer");
  const wanted: unknown = useLocation().state;
  const { mutate, isPending, error } = useMutation({
    mutationFn: (credentials: { name: string; password: string }) =>
      body(api.POST("/api/v1/session", { body: credentials })),
    onSuccess: refreshSession,
  });

  // The demo's link carries its credentials.
  const fragment = useFragment();
  useEffect(() => {
    const link = new URLSearchParams(fragment);
    if (link.has("password")) mutate(credentialsOf((name) => link.get(name) ?? ""));
  }, [fragment, mutate]);

  if (signedIn) return <Navigate to={typeof wanted === "string" ? wanted : "/"} replace />;
  if (setupNeeded) return <Navigate to="/setup" replace />;
  return (
    <Doorway title={t("session.signIn")} lead={t("session.signInLead")}>
      <form onSubmit={submitTo((field) => mutate(credentialsOf(field)))}>
        <Stack>
          <CredentialFields />
          <Failure error={error} />
          <Button type="submit" loading={isPending}>
            {t("session.signIn")}
          </Button>
        </Stack>
      </form>
    </Doorway>
  );
}
