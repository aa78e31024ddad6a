import { Button, Code, Group, Stack, Text, Textarea } from "@mantine/core";
import { useWords } from "../../i18n/book";
import { Loaded } from "../../ui/Loaded";
import { Panel } from "../../ui/Panel";
import type { Draft } from "./useDraft";

const placeholders = ["name", "caller", "time"] as const;

export function MessagePage({ draft: { query, message, change } }: { draft: Draft }) {
  const t = useWords();
  return (
    <Panel padded>
      <Loaded query={query}>
        {(usual) => (
          <Stack gap="sm">
            <Textarea
              label={t("wizard.message")}
              description={t("wizard.messageHint")}
              autosize
              minRows={4}
              value={message}
              onChange={(event) => change({ message: event.currentTarget.value })}
            />
            <Group gap="4px 16px">
              {placeholders.map((placeholder) => (
                <Text key={placeholder} c="dimmed">
                  <Code c="var(--text)">{`{${placeholder}}`}</Code> {t(`wizard.placeholder.${placeholder}`)}
                </Text>
              ))}
            </Group>
            {message !== usual.message && (
              <Button variant="default" size="xs" w="fit-content" onClick={() => change({ message: undefined })}>
                {t("wizard.usualMessage")}
              </Button>
            )}
          </Stack>
        )}
      </Loaded>
    </Panel>
  );
}
