import { Box, Text } from "@mantine/core";
import type { AriaRole, ReactNode } from "react";
import type { Look } from "./Tag";
import classes from "./ui.module.css";

interface Props extends Look {
  title: string;
  role?: AriaRole;
  children?: ReactNode;
}

export function Callout({ tone, icon: Icon, title, role, children }: Props) {
  return (
    <div className={classes.callout} data-tone={tone} role={role}>
      <Icon size={18} aria-hidden />
      <Box flex={1} miw={0}>
        <Text fw={600} c="var(--tone)">
          {title}
        </Text>
        {children}
      </Box>
    </div>
  );
}
