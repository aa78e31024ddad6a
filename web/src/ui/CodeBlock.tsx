import { Box, type BoxProps } from "@mantine/core";
import classes from "./ui.module.css";

export function CodeBlock({ children, ...box }: BoxProps & { children: string }) {
  return (
    <Box component="pre" className={classes.code} {...box}>
      <code>{children}</code>
    </Box>
  );
}
