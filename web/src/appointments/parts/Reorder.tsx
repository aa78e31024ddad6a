import { Group } from "@mantine/core";
import { ArrowDown, ArrowUp, X } from "lucide-react";
import { useWords } from "../../i18n/book";
import { IconButton } from "./IconButton";

interface Props {
  name: string;
  index: number;
  total: number;
  onMove: (index: number) => void;
  onRemove: () => void;
}

/** Buttons, because dragging is hard on a phone and impossible on a keyboard. */
export function Reorder({ name, index, total, onMove, onRemove }: Props) {
  const t = useWords();
  return (
    <Group gap={6} wrap="nowrap">
      <IconButton
        icon={ArrowUp}
        label={t("order.up", { name })}
        disabled={index === 0}
        onClick={() => onMove(index - 1)}
      />
      <IconButton
        icon={ArrowDown}
        label={t("order.down", { name })}
        disabled={index === total - 1}
        onClick={() => onMove(index + 1)}
      />
      <IconButton icon={X} label={t("order.remove", { name })} onClick={onRemove} />
    </Group>
  );
}

export function Rank({ index }: { index: number }) {
  return (
    <Group
      w={36}
      h={36}
      justify="center"
      fw={650}
      c="dimmed"
      bg="var(--sunken)"
      flex="none"
      style={{ borderRadius: "50%" }}
    >
      {index + 1}
    </Group>
  );
}
