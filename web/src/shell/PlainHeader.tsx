import { Box } from "@mantine/core";
import type { Mode } from "../api/types";
import { Brand } from "../ui/Brand";
import { ModeBadge } from "./ModeBadge";
import { Preferences } from "./Preferences";
import classes from "./shell.module.css";

/** The header of a page that has no navigation. */
export function PlainHeader({ mode }: { mode: Mode }) {
  return (
    <header className={classes.header}>
      <Box mr="xs" visibleFrom="xs">
        <Brand />
      </Box>
      <ModeBadge mode={mode} />
      <Preferences />
    </header>
  );
}
