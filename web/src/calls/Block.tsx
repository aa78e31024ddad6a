import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import type { Agreement } from "../api/types";
import classes from "./calls.module.css";

/** One of two findings that stand side by side. */
export function Block({ label, result, children }: { label: string; result?: Agreement; children: ReactNode }) {
  return (
    <div className={classes.block} role="group" aria-label={label} data-result={result}>
      <Text size="xs" c="dimmed" fw={550} mb={2}>
        {label}
      </Text>
      {children}
    </div>
  );
}
