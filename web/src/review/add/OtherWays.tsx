import { SimpleGrid, Text } from "@mantine/core";
import { useWords } from "../../i18n/review";
import { Panel } from "../../ui/Panel";
import { Snippet } from "../../ui/Snippet";

/** The ways in that need no browser. */
export function OtherWays() {
  const t = useWords();
  const ways = [
    { way: "webhook", text: `${window.location.origin}/hooks/calls?token=TOKEN` },
    { way: "command", text: "readback review FILE --save" },
  ] as const;
  return (
    <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="lg">
      {ways.map(({ way, text }) => (
        <Panel key={way} title={t(`add.${way}`)} padded>
          <Text c="dimmed">{t(`add.${way}Hint`)}</Text>
          <Snippet text={text} />
        </Panel>
      ))}
    </SimpleGrid>
  );
}
