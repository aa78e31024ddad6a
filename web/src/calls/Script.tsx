import { Stack, Text } from "@mantine/core";
import { Verbatim } from "../ui/Verbatim";
import classes from "./calls.module.css";

/** What the agent will say, line by line. */
export function Script({ locale, lines }: { locale: string; lines: string[] }) {
  return (
    <Stack gap={6} lang={locale} translate="no">
      {lines.map((line, index) => (
        <Text key={index} className={classes.scriptLine}>
          <Verbatim>{line}</Verbatim>
        </Text>
      ))}
    </Stack>
  );
}
