import { Text } from "@mantine/core";
import classes from "./ui.module.css";

export function Figure({ label, value, note }: { label: string; value: string; note?: string }) {
  return (
    <div role="group" aria-label={label}>
      <Text c="dimmed" fw={500}>
        {label}
      </Text>
      <div className={classes.figure}>{value}</div>
      {note && (
        <Text size="xs" c="dimmed">
          {note}
        </Text>
      )}
    </div>
  );
}
