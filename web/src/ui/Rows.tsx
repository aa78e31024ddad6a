import { Box, Group } from "@mantine/core";
import type { ReactNode } from "react";
import classes from "./ui.module.css";

/** A list that wraps on a phone, where a table would scroll sideways. */
export function Rows({ children }: { children: ReactNode }) {
  return <ul className={classes.rows}>{children}</ul>;
}

interface RowProps {
  lead?: ReactNode;
  title: ReactNode;
  end?: ReactNode;
  className?: string;
  /** For a row that must be seen before all others. */
  alarming?: boolean;
  children?: ReactNode;
}

export function Row({ lead, title, end, className = "", alarming, children }: RowProps) {
  return (
    <li className={`${classes.row} ${className}`} data-tone={alarming ? "bad" : undefined}>
      <Group className={classes.rowBody} gap="sm" wrap="nowrap" align={children ? "start" : "center"}>
        {lead}
        <Box flex={1} miw={0}>
          <Box fw={600}>{title}</Box>
          <Box c="dimmed">{children}</Box>
        </Box>
      </Group>
      {end && (
        <Group className={classes.rowEnd} gap="xs">
          {end}
        </Group>
      )}
    </li>
  );
}
