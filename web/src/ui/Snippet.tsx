import { Button, CopyButton, Group } from "@mantine/core";
import { useTranslation } from "react-i18next";
import { CodeBlock } from "./CodeBlock";

export function Snippet({ text }: { text: string }) {
  const { t } = useTranslation();
  return (
    <Group mt="xs" gap="xs" align="start">
      <CodeBlock flex="1 1 16rem">{text}</CodeBlock>
      {/* Browsers offer the clipboard on HTTPS and loopback only. */}
      {window.isSecureContext && (
        <CopyButton value={text}>
          {({ copied, copy }) => (
            <Button variant="default" onClick={copy}>
              {t(copied ? "common.copied" : "common.copy")}
            </Button>
          )}
        </CopyButton>
      )}
    </Group>
  );
}
