import { Chip, Group, NativeSelect } from "@mantine/core";
import { BellOff, ListFilter } from "lucide-react";
import { useTranslation } from "react-i18next";
import { useSearchParams } from "react-router-dom";
import { api, body } from "../api/client";
import { usePages } from "../api/usePages";
import { EmptyState } from "../ui/EmptyState";
import { PagedList } from "../ui/List";
import { Panel } from "../ui/Panel";
import { Screen } from "../ui/Screen";
import { IncidentRow } from "./IncidentRow";
import { StatusTiles } from "./StatusTiles";
import { TestAlertButton } from "./TestAlertButton";

const filters = ["open", "paging", "unowned", "stalled", "owned", "resolved", "all"] as const;
type Filter = (typeof filters)[number];

export function IncidentsScreen() {
  const { t } = useTranslation();
  const [search, setSearch] = useSearchParams();
  const filter = filters.find((name) => name === search.get("status")) ?? "open";
  return (
    <Screen title={t("nav.incidents")} lead={t("incidents.lead")} actions={<TestAlertButton />}>
      <StatusTiles />
      <FilterChoice filter={filter} onChange={(status) => setSearch({ status })} />
      <Panel>
        {/* The key sends a new filter back to its first page. */}
        <IncidentList key={filter} filter={filter} />
      </Panel>
    </Screen>
  );
}

function FilterChoice({ filter, onChange }: { filter: Filter; onChange: (filter: string) => void }) {
  const { t } = useTranslation();
  const options = filters.map((value) => ({ value, label: t(`status.${value}`) }));
  return (
    <>
      <Group visibleFrom="sm" gap={6} role="radiogroup" aria-label={t("incidents.filter")}>
        {options.map(({ value, label }) => (
          <Chip
            key={value}
            type="radio"
            name="status"
            variant={value === filter ? "filled" : "outline"}
            checked={value === filter}
            onChange={() => onChange(value)}
          >
            {label}
          </Chip>
        ))}
      </Group>
      <NativeSelect
        hiddenFrom="sm"
        aria-label={t("incidents.filter")}
        data={options}
        value={filter}
        onChange={(event) => onChange(event.currentTarget.value)}
      />
    </>
  );
}

function IncidentList({ filter }: { filter: Filter }) {
  const { t } = useTranslation();
  const status = filter === "all" ? undefined : filter;
  const pages = usePages(["incidents", filter], (query) =>
    body(api.GET("/api/v1/incidents", { params: { query: { ...query, status } } })),
  );
  const empty =
    filter === "open" || filter === "all" ? (
      <EmptyState icon={BellOff} tone="good" title={t("incidents.quiet")} hint={t("incidents.quietHint")}>
        <TestAlertButton variant="filled" />
      </EmptyState>
    ) : (
      <EmptyState icon={ListFilter} title={t("incidents.noMatch")} hint={t("incidents.noMatchHint")} />
    );
  return (
    <PagedList {...pages} empty={empty}>
      {(incident) => <IncidentRow key={incident.id} incident={incident} />}
    </PagedList>
  );
}
