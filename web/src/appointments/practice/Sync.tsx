import { Button, Stack, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { RefreshCw, TriangleAlert } from "lucide-react";
import { api, body } from "../../api/client";
import { live } from "../../api/queryClient";
import { useWords } from "../../i18n/book";
import { useMay } from "../../session/session";
import { ActionButton } from "../../ui/ActionButton";
import { Ago } from "../../ui/Ago";
import { Callout } from "../../ui/Callout";
import { Loaded } from "../../ui/Loaded";
import { toastFailure } from "../../ui/toast";
import { useAction } from "../../ui/useAction";
import { ServerText } from "../../ui/Verbatim";
import type { CalendarLink } from "../types";

const syncNow = () => body(api.POST("/api/v1/calendar/sync"));

async function goToConsent() {
  const { url } = await body(api.POST("/api/v1/calendar/consent"));
  window.location.assign(url);
}

export function Sync() {
  const t = useWords();
  const query = useQuery({ queryKey: ["calendar"], queryFn: () => body(api.GET("/api/v1/calendar")), ...live });
  return (
    <div>
      <Text fw={600}>{t("sync.title")}</Text>
      <Loaded query={query}>
        {(link) =>
          link.kind ? (
            <Stack gap="sm">
              <Text c="dimmed">{t("sync.hint", { calendar: t(`sync.kind.${link.kind}`) })}</Text>
              {link.needs_consent ? <Consent /> : <Progress link={link} />}
            </Stack>
          ) : (
            <Text c="dimmed">{t("sync.none")}</Text>
          )
        }
      </Loaded>
    </div>
  );
}

function Consent() {
  const t = useWords();
  const connect = useAction(goToConsent, undefined, toastFailure);
  if (!useMay("admin")) return <Text>{t("sync.askAdmin")}</Text>;
  return (
    <>
      <Text>{t("sync.connectHint")}</Text>
      <Button variant="default" w="fit-content" loading={connect.isPending} onClick={() => connect.mutate()}>
        {t("sync.connect")}
      </Button>
    </>
  );
}

function Progress({ link: { synced_at: syncedAt, trouble } }: { link: CalendarLink }) {
  const t = useWords();
  return (
    <>
      {trouble && (
        <Callout tone="warn" icon={TriangleAlert} role="alert" title={t("sync.trouble")}>
          <Text>
            <ServerText>{trouble}</ServerText>
          </Text>
          <Text>{t("sync.troubleHint")}</Text>
        </Callout>
      )}
      <Text>
        {t(syncedAt ? "sync.last" : "sync.never")} {syncedAt && <Ago time={syncedAt} />}
      </Text>
      {useMay("operator") && (
        <ActionButton
          w="fit-content"
          leftSection={<RefreshCw size={15} aria-hidden />}
          run={syncNow}
          done={t("sync.started")}
        >
          {t("sync.now")}
        </ActionButton>
      )}
    </>
  );
}
