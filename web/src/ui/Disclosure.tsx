import { Box, type BoxProps } from "@mantine/core";
import type { ReactNode } from "react";
import classes from "./ui.module.css";

export function Disclosure({
  label,
  open,
  children,
  ...box
}: BoxProps & { label: string; open?: boolean; children: ReactNode }) {
  return (
    <Box component="details" open={open} {...box}>
      <summary className={classes.summary}>{label}</summary>
      <Box mt="xs">{children}</Box>
    </Box>
  );
}
