import { Menu, UnstyledButton } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { Eye, LogOut } from "lucide-react";
import { useTranslation } from "react-i18next";
import { api, body } from "../api/client";
import { refreshSession, useSession } from "../session/session";
import { Initials } from "../ui/Emblem";
import { Tag } from "../ui/Tag";
import { toastFailure } from "../ui/toast";

export function AccountMenu() {
  const { t } = useTranslation();
  const { user, read_only: readOnly } = useSession();
  const signOut = useMutation({
    mutationFn: () => body(api.DELETE("/api/v1/session")),
    onSuccess: refreshSession,
    onError: toastFailure,
  });
  if (readOnly || !user) return <Tag icon={Eye}>{t("shell.readOnly")}</Tag>;
  return (
    <Menu position="bottom-end" width={220} withInitialFocusPlaceholder={false}>
      <Menu.Target>
        <UnstyledButton aria-label={t("shell.account", { name: user.name })} style={{ borderRadius: "50%" }}>
          <Initials name={user.name} size={34} />
        </UnstyledButton>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Label>
          {user.name} · {t(`access.${user.role}`)}
        </Menu.Label>
        <Menu.Item leftSection={<LogOut size={15} aria-hidden />} onClick={() => signOut.mutate()}>
          {t("session.signOut")}
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
