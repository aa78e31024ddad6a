import { SimpleGrid } from "@mantine/core";
import { useTranslation } from "react-i18next";
import { Screen } from "../ui/Screen";
import { Heartbeats } from "./Heartbeats";
import { Ladders } from "./Ladders";
import { People } from "./People";
import { Schedules } from "./Schedules";

export function OnCallScreen() {
  const { t } = useTranslation();
  return (
    <Screen title={t("nav.onCall")} lead={t("onCall.lead")}>
      <Ladders />
      <Schedules />
      <SimpleGrid cols={{ base: 1, lg: 2 }} spacing="lg" style={{ alignItems: "start" }}>
        <People />
        <Heartbeats />
      </SimpleGrid>
    </Screen>
  );
}
