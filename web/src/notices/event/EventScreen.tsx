import { Grid, Group, Stack } from "@mantine/core";
import { useWords } from "../../i18n/notices";
import { useMay } from "../../session/session";
import { BackLink } from "../../ui/links";
import { Panel } from "../../ui/Panel";
import { Screen } from "../../ui/Screen";
import { Tag } from "../../ui/Tag";
import { statusLooks } from "../looks";
import { ExportButtons } from "../parts/ExportButtons";
import { ForecastPanel } from "../parts/ForecastPanel";
import { Schedule } from "../parts/Schedule";
import { useWindow } from "../parts/useWindow";
import { paths } from "../paths";
import { useReport } from "../useReport";
import { Alarms } from "./Alarms";
import { EventActions } from "./EventActions";
import { FunnelLines, Reasons } from "./Funnel";
import { Stages } from "./Stages";
import { Standing } from "./Standing";
import { Worklists } from "./Worklists";

export function EventScreen() {
  const t = useWords();
  const { event, status, counts, reasons, forecast } = useReport();
  const lead = (
    <Group gap="4px 8px">
      <Tag {...statusLooks[status]}>{t(`status.${status}`)}</Tag>
      {useWindow(event)}
    </Group>
  );
  const actions = (
    <>
      <ExportButtons what="report" />
      {useMay("operator") && <EventActions />}
    </>
  );
  return (
    <>
      <BackLink to={paths.events}>{t("events.all")}</BackLink>
      <Screen title={event.name} lead={lead} actions={actions}>
        <Alarms />
        <Standing />
        <Worklists />
        <Grid gutter="lg">
          <Grid.Col span={{ base: 12, lg: 7 }}>
            <Stack gap="lg">
              <Panel title={t("funnel.title")} hint={t("funnel.hint")} padded>
                <FunnelLines counts={counts} />
              </Panel>
              {Object.values(reasons).some(Boolean) && (
                <Panel title={t("funnel.reasons")} padded>
                  <Reasons reasons={reasons} counts={counts} />
                </Panel>
              )}
            </Stack>
          </Grid.Col>
          <Grid.Col span={{ base: 12, lg: 5 }}>
            <Stack gap="lg">
              {forecast && <ForecastPanel forecast={forecast} />}
              <Schedule event={event} />
              <Stages />
            </Stack>
          </Grid.Col>
        </Grid>
      </Screen>
    </>
  );
}
