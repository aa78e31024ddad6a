import { Box, Group, Text, Title } from "@mantine/core";
import { useId, type ReactNode } from "react";
import classes from "./ui.module.css";

interface Props {
  title?: string;
  hint?: string;
  actions?: ReactNode;
  padded?: boolean;
  children: ReactNode;
}

/** A card. With a title, it is a named region of the page. */
export function Panel({ title, hint, actions, padded, children }: Props) {
  const titleId = useId();
  return (
    <section className={classes.panel} aria-labelledby={title && titleId}>
      {title && (
        <Group className={classes.panelHeader} gap="xs">
          <Box flex="1 1 12rem">
            <Title order={2} id={titleId}>
              {title}
            </Title>
            {hint && <Text c="dimmed">{hint}</Text>}
          </Box>
          {actions}
        </Group>
      )}
      <Box p={padded ? "md" : 0}>{children}</Box>
    </section>
  );
}
