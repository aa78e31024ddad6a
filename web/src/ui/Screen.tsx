import { Box, Group, Stack, Text, Title } from "@mantine/core";
import { useDocumentTitle } from "@mantine/hooks";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { revealControls, Verbatim } from "./Verbatim";

interface Props {
  title: string;
  lead?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

/** One screen: its heading, which also names the browser's tab, and its content. */
export function Screen({ title, lead, actions, children }: Props) {
  const { t } = useTranslation();
  useDocumentTitle(`${revealControls(title)} · ${t("common.product")}`);
  return (
    <Stack gap="lg">
      <Group align="start" gap="sm">
        <Box flex="1 1 20rem" miw={0}>
          <Title order={1} lts="-0.02em">
            <Verbatim>{title}</Verbatim>
          </Title>
          <Text component="div" c="dimmed" mt={4}>
            {lead}
          </Text>
        </Box>
        {actions && <Group gap="xs">{actions}</Group>}
      </Group>
      {children}
    </Stack>
  );
}
