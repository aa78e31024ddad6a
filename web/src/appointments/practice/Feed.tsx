import { Group, Text } from "@mantine/core";
import { api, body } from "../../api/client";
import { useWords } from "../../i18n/book";
import { useMay } from "../../session/session";
import { ActionButton } from "../../ui/ActionButton";
import { DialogButton } from "../../ui/Dialog";
import { Snippet } from "../../ui/Snippet";
import { usePractice } from "../usePractice";

const renew = () => body(api.POST("/api/v1/practice/feed"));
const end = () => body(api.DELETE("/api/v1/practice/feed"));

export function Feed() {
  const t = useWords();
  const path = usePractice().feed_path;
  const mayChange = useMay("operator");
  return (
    <div>
      <Text fw={600}>{t("feed.title")}</Text>
      <Text c="dimmed">{t("feed.hint")}</Text>
      {path && <Snippet text={window.location.origin + path} />}
      {mayChange && (
        <Group gap="xs" mt="sm">
          {path ? (
            <>
              <DialogButton
                title={t("feed.renew")}
                hint={t("feed.endHint")}
                submit={t("feed.renew")}
                done={t("feed.made")}
                button={{ size: "xs" }}
                run={renew}
              />
              <DialogButton
                title={t("feed.end")}
                hint={t("feed.endHint")}
                submit={t("feed.end")}
                done={t("feed.ended")}
                button={{ size: "xs" }}
                run={end}
                destructive
              />
            </>
          ) : (
            <ActionButton run={renew} done={t("feed.made")}>
              {t("feed.make")}
            </ActionButton>
          )}
        </Group>
      )}
    </div>
  );
}
