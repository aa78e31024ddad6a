import { Text } from "@mantine/core";
import classes from "./ui.module.css";

export function Figure({ label, value }: { label: string; value: string }) {
  return (
    <div role="group" aria-label={label}>
      <Text c="dimmed" fw={500}>
        {label}
      </Text>
      <div className={classes.figure}>{value}</div>
    </div>
  );
}
