import { Stack } from "@mantine/core";
import { ChartColumn, ClipboardCheck, Plus } from "lucide-react";
import { useTranslation } from "react-i18next";
import { useParams, useSearchParams } from "react-router-dom";
import { useWords } from "../../i18n/review";
import { useMay } from "../../session/session";
import { EmptyState } from "../../ui/EmptyState";
import { LinkButton } from "../../ui/links";
import { Loaded } from "../../ui/Loaded";
import { Panel } from "../../ui/Panel";
import { Screen } from "../../ui/Screen";
import { OtherWays } from "../add/OtherWays";
import { paths } from "../paths";
import { KeyHelp } from "../triage/KeyHelp";
import { useTrends } from "../useTrends";
import { Counts } from "./Counts";
import { Desk } from "./Desk";
import { filterIn, searchFor } from "./filter";
import { Filters } from "./Filters";
import classes from "./queue.module.css";

export function QueueScreen() {
  const t = useWords();
  const filter = filterIn(useSearchParams()[0]);
  const { review } = useParams();
  const open = review === undefined ? undefined : Number(review);
  const query = useTrends();
  const add = useMay("operator") && (
    <LinkButton to={paths.add} icon={Plus} variant="filled">
      {t("add.title")}
    </LinkButton>
  );
  const actions = (
    <>
      <KeyHelp />
      <LinkButton to={paths.trends} icon={ChartColumn}>
        {t("trends.title")}
      </LinkButton>
      {add}
    </>
  );
  return (
    <Screen
      title={useTranslation().t("nav.review")}
      lead={t("queue.lead")}
      actions={query.data?.total !== 0 && actions}
    >
      <Loaded query={query}>
        {(trends) =>
          trends.total === 0 ? (
            <>
              <Panel>
                <EmptyState icon={ClipboardCheck} tone="accent" title={t("queue.empty")} hint={t("queue.emptyHint")}>
                  {add}
                </EmptyState>
              </Panel>
              <OtherWays />
            </>
          ) : (
            <Stack data-call-open={open !== undefined}>
              <Stack gap="xs" className={classes.controls}>
                <Counts trends={trends} current={filter} />
                <Filters filter={filter} sources={trends.sources.map(({ source }) => source)} />
              </Stack>
              {/* The key sends a new filter back to its first page. */}
              <Desk key={searchFor(filter)} filter={filter} open={open} />
            </Stack>
          )
        }
      </Loaded>
    </Screen>
  );
}
