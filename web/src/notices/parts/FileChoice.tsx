import { Button, FileButton, Group, Text } from "@mantine/core";
import { FileUp } from "lucide-react";
import { useRef } from "react";
import { Verbatim } from "../../ui/Verbatim";

interface Props {
  label: string;
  accept: string;
  chosen?: string;
  onChoose: (file: File) => void;
}

export function FileChoice({ label, accept, chosen, onChoose }: Props) {
  const forget = useRef<() => void>(null);
  const choose = (file: File | null) => {
    if (file) onChoose(file);
    forget.current?.(); // Or the same file, once mended, could not be chosen again.
  };
  return (
    <Group gap="sm">
      <FileButton onChange={choose} resetRef={forget} accept={accept}>
        {(props) => (
          <Button {...props} variant="default" leftSection={<FileUp size={15} aria-hidden />}>
            {label}
          </Button>
        )}
      </FileButton>
      {chosen && (
        <Text fw={600}>
          <Verbatim>{chosen}</Verbatim>
        </Text>
      )}
    </Group>
  );
}
