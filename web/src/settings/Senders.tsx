import { Tabs, Text } from "@mantine/core";
import { useTranslation } from "react-i18next";
import { Panel } from "../ui/Panel";
import { Snippet } from "../ui/Snippet";

const recipesFor = (origin: string) =>
  [
    {
      sender: "alertmanager",
      text: `receivers:
  - name: readback
    webhook_configs:
      - url: ${origin}/hooks/alerts/alertmanager
        send_resolved: true
        http_config:
          authorization:
            credentials: TOKEN`,
    },
    {
      sender: "grafana",
      text: `apiVersion: 1
contactPoints:
  - name: readback
    receivers:
      - uid: readback
        type: webhook
        settings:
          url: ${origin}/hooks/alerts/grafana
          authorization_scheme: Bearer
          authorization_credentials: TOKEN`,
    },
    { sender: "events", text: `${origin}/v2/enqueue` },
    {
      sender: "generic",
      text: `curl ${origin}/hooks/alerts/generic \\
  -H 'Authorization: Bearer TOKEN' \\
  -H 'Content-Type: application/json' \\
  -d '{"id": "db", "title": "The database is down"}'`,
    },
    { sender: "heartbeat", text: `curl -X POST ${origin}/hooks/heartbeats/ID -H 'Authorization: Bearer TOKEN'` },
  ] as const;

export function Senders() {
  const { t } = useTranslation();
  const recipes = recipesFor(window.location.origin);
  return (
    <Panel title={t("senders.title")} hint={t("senders.hint")} padded>
      <Tabs defaultValue={recipes[0].sender} variant="pills">
        <Tabs.List>
          {recipes.map(({ sender }) => (
            <Tabs.Tab key={sender} value={sender} fw={550}>
              {t(`senders.${sender}.name`)}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        {recipes.map(({ sender, text }) => (
          <Tabs.Panel key={sender} value={sender} pt="md">
            <Text>{t(`senders.${sender}.how`)}</Text>
            <Snippet text={text} />
          </Tabs.Panel>
        ))}
      </Tabs>
    </Panel>
  );
}
