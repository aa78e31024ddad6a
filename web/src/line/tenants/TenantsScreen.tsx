import { Building2, PhoneIncoming } from "lucide-react";
import { useTranslation } from "react-i18next";
import { useWords } from "../../i18n/line";
import { CodeBlock } from "../../ui/CodeBlock";
import { Emblem } from "../../ui/Emblem";
import { EmptyState } from "../../ui/EmptyState";
import { List } from "../../ui/List";
import { Panel } from "../../ui/Panel";
import { Row } from "../../ui/Rows";
import { Screen } from "../../ui/Screen";
import { Tag } from "../../ui/Tag";
import { Verbatim } from "../../ui/Verbatim";
import { RowLink } from "../parts/RowLink";
import { paths } from "../paths";
import { useTenants } from "./queries";

const example = '[[line.tenants]]\nid = "northside"\nname = "Northside Clinic"';

export function TenantsScreen() {
  const t = useWords();
  const empty = (
    <EmptyState icon={PhoneIncoming} tone="accent" title={t("tenants.empty")} hint={t("tenants.emptyHint")}>
      <CodeBlock ta="left">{example}</CodeBlock>
    </EmptyState>
  );
  return (
    <Screen title={useTranslation().t("nav.line")} lead={t("tenants.lead")}>
      <Panel>
        <List query={useTenants()} empty={empty}>
          {({ id, name, synthetic, calls }) => (
            <Row
              key={id}
              lead={<Emblem tone="accent" icon={Building2} />}
              title={<RowLink to={paths.tenant(id)}>{name}</RowLink>}
              end={synthetic && <Tag>{t("tenants.synthetic")}</Tag>}
            >
              <Verbatim>{id}</Verbatim> · {t("tenants.calls", { count: calls })}
            </Row>
          )}
        </List>
      </Panel>
    </Screen>
  );
}
