import { useTranslation } from "react-i18next";
import { Screen } from "../ui/Screen";
import { Senders } from "./Senders";
import { Tokens } from "./Tokens";
import { Users } from "./Users";

export function SettingsScreen() {
  const { t } = useTranslation();
  return (
    <Screen title={t("nav.settings")} lead={t("settings.lead")}>
      <Users />
      <Tokens />
      <Senders />
    </Screen>
  );
}
