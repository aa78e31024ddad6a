import { Button, Group, Kbd, Stack, Text } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { Keyboard } from "lucide-react";
import { useWords } from "../../i18n/review";
import { useMay } from "../../session/session";
import { Sheet } from "../../ui/Dialog";
import { useKeys } from "./useKeys";

const moving = [
  ["j", "next"],
  ["k", "previous"],
] as const;
const deciding = [
  ["a", "approve"],
  ["r", "reject"],
  ["u", "withdraw"],
  ["n", "note"],
] as const;

export function KeyHelp() {
  const t = useWords();
  const [opened, { open, close }] = useDisclosure();
  useKeys({ "?": open });
  const keys = [...moving, ...(useMay("operator") ? deciding : []), ["?", "help"] as const];
  return (
    <>
      <Button variant="default" visibleFrom="sm" leftSection={<Keyboard size={15} aria-hidden />} onClick={open}>
        {t("keys.button")}
      </Button>
      <Sheet opened={opened} onClose={close} title={t("keys.title")}>
        <Stack gap="xs">
          {keys.map(([key, action]) => (
            <Group key={key} gap="sm" wrap="nowrap">
              <Kbd w={28} ta="center" c="var(--text)">
                {key}
              </Kbd>
              {t(`keys.${action}`)}
            </Group>
          ))}
          <Text c="dimmed" mt="xs">
            {t("keys.hint")}
          </Text>
        </Stack>
      </Sheet>
    </>
  );
}
