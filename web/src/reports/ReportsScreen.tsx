import { SegmentedControl, SimpleGrid } from "@mantine/core";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { ChartColumn } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { api, body } from "../api/client";
import { slow } from "../api/queryClient";
import type { Stats } from "../api/types";
import { useFormat } from "../i18n/format";
import { Disclosure } from "../ui/Disclosure";
import { EmptyState } from "../ui/EmptyState";
import { Figure } from "../ui/Figure";
import { Loaded } from "../ui/Loaded";
import { useNameOf } from "../ui/names";
import { Panel } from "../ui/Panel";
import { Screen } from "../ui/Screen";
import { CountChart, TimeChart } from "./charts";
import { useMeasures } from "./measures";
import { TimesTable } from "./TimesTable";

const periods = [7, 30, 90];

export function ReportsScreen() {
  const { t } = useTranslation();
  const [days, setDays] = useState(30);
  const query = useQuery({
    queryKey: ["stats", days],
    queryFn: () => body(api.GET("/api/v1/stats", { params: { query: { days } } })),
    placeholderData: keepPreviousData,
    ...slow,
  });
  return (
    <Screen
      title={t("nav.reports")}
      lead={t("reports.lead")}
      actions={
        <SegmentedControl
          aria-label={t("reports.period")}
          data={periods.map((period) => ({ value: String(period), label: t("reports.days", { days: period }) }))}
          value={String(days)}
          onChange={(period) => setDays(Number(period))}
        />
      }
    >
      <Loaded query={query}>{(stats) => <Report stats={stats} />}</Loaded>
    </Screen>
  );
}

function Report({ stats: { incidents, all, days, people } }: { stats: Stats }) {
  const { t } = useTranslation();
  const format = useFormat();
  const nameOf = useNameOf();
  const measures = useMeasures();
  if (all.acknowledged + all.by_hand === 0) {
    return (
      <Panel>
        <EmptyState icon={ChartColumn} title={t("reports.empty")} hint={t("reports.emptyHint")} />
      </Panel>
    );
  }
  return (
    <>
      <Panel padded>
        <SimpleGrid cols={{ base: 2, sm: 3, lg: 5 }}>
          {Object.values(measures).map(({ key, label, show }) => (
            <Figure key={key} label={label} value={show(all[key])} />
          ))}
          <Figure label={t("reports.incidents")} value={format.number(incidents)} />
        </SimpleGrid>
      </Panel>
      <Panel title={t("reports.times")} hint={t("reports.byDay")} padded>
        <TimeChart days={days} />
        <Disclosure label={t("reports.table")} mt="sm">
          <TimesTable heading={t("reports.day")} rows={days} nameOf={format.utcDay} />
        </Disclosure>
      </Panel>
      <Panel title={t("reports.counts")} hint={t("reports.byDay")} padded>
        <CountChart days={days} />
      </Panel>
      <Panel title={t("reports.byPerson")}>
        <TimesTable heading={t("reports.person")} rows={people} nameOf={nameOf} />
      </Panel>
    </>
  );
}
