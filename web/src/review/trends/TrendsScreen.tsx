import { SimpleGrid } from "@mantine/core";
import { ChartColumn } from "lucide-react";
import { useWords } from "../../i18n/review";
import { EmptyState } from "../../ui/EmptyState";
import { BackLink } from "../../ui/links";
import { Loaded } from "../../ui/Loaded";
import { Panel } from "../../ui/Panel";
import { Screen } from "../../ui/Screen";
import { paths } from "../paths";
import { Counts } from "../queue/Counts";
import { useTrends } from "../useTrends";
import { DelayByDay, VerdictsByDay } from "./byDay";
import { CalibrationPanel } from "./CalibrationPanel";
import { Findings } from "./Findings";

export function TrendsScreen() {
  const t = useWords();
  return (
    <>
      <BackLink to={paths.queue}>{t("queue.back")}</BackLink>
      <Screen title={t("trends.title")} lead={t("trends.lead")}>
        <Loaded query={useTrends()}>
          {(trends) =>
            trends.total === 0 ? (
              <Panel>
                <EmptyState icon={ChartColumn} title={t("queue.empty")} hint={t("queue.emptyHint")} />
              </Panel>
            ) : (
              <>
                <Counts trends={trends} />
                <SimpleGrid cols={{ base: 1, lg: 2 }} spacing="lg">
                  <VerdictsByDay days={trends.days} />
                  <DelayByDay days={trends.days} />
                </SimpleGrid>
                <Findings trends={trends} />
                <CalibrationPanel cells={trends.calibration} />
              </>
            )
          }
        </Loaded>
      </Screen>
    </>
  );
}
