import { Anchor, Button, Group, Stack, Text } from "@mantine/core";
import { ExternalLink } from "lucide-react";
import { Fragment, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Alert } from "../api/types";
import { Ago } from "../ui/Ago";
import { Disclosure } from "../ui/Disclosure";
import { Panel } from "../ui/Panel";
import { Row, Rows } from "../ui/Rows";
import { Tag } from "../ui/Tag";
import { Verbatim } from "../ui/Verbatim";
import classes from "./incidents.module.css";

// A storm can group hundreds.
const shownAtFirst = 5;

export function Alerts({ alerts }: { alerts: Alert[] }) {
  const { t } = useTranslation();
  const [expanded, setExpanded] = useState(false);
  const shown = expanded ? alerts : alerts.slice(0, shownAtFirst);
  return (
    <Panel title={t("alerts.title", { count: alerts.length })}>
      <Rows>
        {shown.map((alert, index) => (
          <AlertRow key={index} alert={alert} />
        ))}
      </Rows>
      {shown.length < alerts.length && (
        <Button variant="default" size="xs" m="md" mt={0} onClick={() => setExpanded(true)}>
          {t("alerts.showAll")}
        </Button>
      )}
    </Panel>
  );
}

function AlertRow({ alert }: { alert: Alert }) {
  const { t } = useTranslation();
  const facts = Object.entries(alert.facts);
  return (
    <Row title={<Verbatim>{alert.title}</Verbatim>}>
      <Stack gap={6} mt={4}>
        <Group gap="xs">
          <Tag tone={alert.status === "firing" ? "bad" : "neutral"}>{t(`alerts.${alert.status}`)}</Tag>
          <Ago time={alert.received_at} />
        </Group>
        {alert.summary && <Verbatim>{alert.summary}</Verbatim>}
        {alert.link && <SenderLink link={alert.link} />}
        {facts.length > 0 && (
          <Disclosure label={t("alerts.facts")}>
            <dl className={classes.facts}>
              {facts.map(([name, value]) => (
                <Fragment key={name}>
                  <dt>
                    <Verbatim>{name}</Verbatim>
                  </dt>
                  <dd>
                    <Verbatim>{value}</Verbatim>
                  </dd>
                </Fragment>
              ))}
            </dl>
          </Disclosure>
        )}
      </Stack>
    </Row>
  );
}

function webAddress(link: string) {
  try {
    const url = new URL(link);
    return url.protocol === "https:" || url.protocol === "http:" ? url : null;
  } catch {
    return null;
  }
}

/** Only a web address becomes a link, and it is named by the host that it really leads to. */
function SenderLink({ link }: { link: string }) {
  const { t } = useTranslation();
  const url = webAddress(link);
  if (!url) {
    return (
      <Text size="xs" ff="monospace">
        <Verbatim>{link}</Verbatim>
      </Text>
    );
  }
  return (
    <Anchor href={url.href} target="_blank" rel="noopener noreferrer" fw={500}>
      {t("alerts.open", { host: url.host })} <ExternalLink size={12} aria-hidden />
    </Anchor>
  );
}
