import { PhoneIncoming } from "lucide-react";
import { useParams } from "react-router-dom";
import { usePages } from "../../api/usePages";
import { useFormat } from "../../i18n/format";
import { useWords } from "../../i18n/line";
import { NotFound } from "../../shell/DeadEnds";
import { CodeBlock } from "../../ui/CodeBlock";
import { Emblem } from "../../ui/Emblem";
import { EmptyState } from "../../ui/EmptyState";
import { BackLink } from "../../ui/links";
import { PagedList } from "../../ui/List";
import { Loaded } from "../../ui/Loaded";
import { Panel } from "../../ui/Panel";
import { Row } from "../../ui/Rows";
import { Screen } from "../../ui/Screen";
import { endLook } from "../looks";
import { RowLink } from "../parts/RowLink";
import { paths } from "../paths";
import type { Tenant } from "../types";
import { fetchRecords, useTenants } from "./queries";
import { RecordFacts, RecordTags } from "./RecordParts";

export function TenantScreen() {
  const { tenant: id } = useParams();
  return (
    <Loaded query={useTenants()}>
      {(tenants) => {
        const tenant = tenants.find((other) => other.id === id);
        return tenant ? <Records key={id} tenant={tenant} /> : <NotFound />;
      }}
    </Loaded>
  );
}

function Records({ tenant: { id, name, synthetic, calls } }: { tenant: Tenant }) {
  const t = useWords();
  const format = useFormat();
  const pages = usePages(["line-records", id], (query) => fetchRecords(id, query));
  const webhook = `/hooks/line/${id}`;
  const empty = (
    <EmptyState icon={PhoneIncoming} title={t("records.empty")} hint={t(synthetic ? "records.probed" : "records.hook")}>
      {!synthetic && <CodeBlock>{webhook}</CodeBlock>}
    </EmptyState>
  );
  return (
    <>
      <BackLink to={paths.tenants}>{t("tenants.back")}</BackLink>
      <Screen title={name} lead={t("tenants.calls", { count: calls })}>
        <Panel>
          <PagedList {...pages} empty={empty}>
            {(record) => (
              <Row
                key={record.id}
                lead={<Emblem {...endLook(record.end_reason)} />}
                title={<RowLink to={paths.call(record)}>{format.moment(record.started_at)}</RowLink>}
                end={<RecordTags record={record} />}
              >
                <RecordFacts record={record} />
              </Row>
            )}
          </PagedList>
        </Panel>
      </Screen>
    </>
  );
}
