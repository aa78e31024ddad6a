import { PasswordInput, TextInput } from "@mantine/core";
import { useTranslation } from "react-i18next";
import type { Fields } from "../ui/form";

const shortestPassword = 10;

export const credentialsOf = (field: Fields) => ({ name: field("name"), password: field("password") });

/** A name and a password: an existing user's, or with `fresh` a new user's. */
export function CredentialFields({ fresh = false }: { fresh?: boolean }) {
  const { t } = useTranslation();
  return (
    <>
      <TextInput
        name="name"
        label={t("session.name")}
        autoComplete={fresh ? "off" : "username"}
        autoCapitalize="none"
        spellCheck={false}
        required
        withAsterisk={false}
        data-autofocus
      />
      <PasswordInput
        name="password"
        label={t("session.password")}
        description={fresh && t("session.passwordHint", { length: shortestPassword })}
        autoComplete={fresh ? "new-password" : "current-password"}
        minLength={fresh ? shortestPassword : undefined}
        visibilityToggleButtonProps={{ "aria-label": t("session.showPassword"), tabIndex: 0 }}
        required
        withAsterisk={false}
      />
    </>
  );
}
