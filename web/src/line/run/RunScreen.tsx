import { Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { TriangleAlert } from "lucide-react";
import { useParams } from "react-router-dom";
import { api, body } from "../../api/client";
import { useFormat } from "../../i18n/format";
import { useWords } from "../../i18n/line";
import { Callout } from "../../ui/Callout";
import { BackLink } from "../../ui/links";
import { Loaded } from "../../ui/Loaded";
import { Screen } from "../../ui/Screen";
import { ServerText } from "../../ui/Verbatim";
import { resultLooks } from "../looks";
import { paths } from "../paths";
import { Failures } from "../probes/RunParts";
import type { Run } from "../types";
import { Calls } from "./Calls";
import { Recording } from "./Recording";
import { LoadFigures, RunFigures } from "./RunFigures";

export function RunScreen() {
  const t = useWords();
  const format = useFormat();
  const { name = "", id = "" } = useParams();
  const query = useQuery({
    queryKey: ["probe-run", id],
    queryFn: () => body(api.GET("/api/v1/probe-runs/{id}", { params: { path: { id } } })),
  });
  return (
    <>
      <BackLink to={paths.probe(query.data?.name ?? name)}>{t("run.back")}</BackLink>
      <Loaded query={query}>
        {(run) => (
          <Screen key={id} title={run.name} lead={t("run.lead", { time: format.exact(run.started_at) })}>
            <Outcome run={run} />
            {run.load ? <LoadFigures medians={run} load={run.load} /> : <RunFigures run={run} />}
            <Recording run={run} />
            <Calls run={run} />
          </Screen>
        )}
      </Loaded>
    </>
  );
}

function Outcome({ run: { result, failures, warnings } }: { run: Run }) {
  const t = useWords();
  return (
    <>
      <Callout {...resultLooks[result]} title={t(`result.${result}`)}>
        {result === "fail" ? <Failures failures={failures} /> : <Text>{t(`run.${result}`)}</Text>}
      </Callout>
      {warnings.length > 0 && (
        <Callout tone="warn" icon={TriangleAlert} title={t("run.warnings", { count: warnings.length })}>
          {warnings.map((warning) => (
            <Text key={warning}>
              <ServerText>{warning}</ServerText>
            </Text>
          ))}
        </Callout>
      )}
    </>
  );
}
