import { Button, Group, Modal, Stack, Text, type ButtonProps } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useAction } from "./useAction";
import { Failure } from "./Failure";
import { submitTo, type Fields } from "./form";
import { Verbatim } from "./Verbatim";

interface FormProps {
  title: string;
  hint?: string;
  submit: string;
  /** What to say once it has worked, unless `run` says it. */
  done?: string;
  run: (field: Fields) => Promise<unknown>;
  destructive?: boolean;
  /** Holds the submit button back, for what the browser cannot require. */
  incomplete?: boolean;
  /** For leaving without the change, where "Cancel" would be ambiguous. */
  dismiss?: string;
  children?: ReactNode;
}

interface Opening {
  opened: boolean;
  onClose: () => void;
}

/** Asks before a change, with whatever fields it needs. A refusal is shown in place, and keeps what was typed. */
export function Dialog({ opened, onClose, ...form }: FormProps & Opening) {
  return (
    <Sheet opened={opened} onClose={onClose} title={form.title}>
      <DialogForm {...form} onClose={onClose} />
    </Sheet>
  );
}

/** A dialog's frame. */
export function Sheet({ opened, onClose, title, children }: Opening & { title: string; children: ReactNode }) {
  const { t } = useTranslation();
  return (
    <Modal
      opened={opened}
      onClose={onClose}
      title={<Verbatim>{title}</Verbatim>}
      closeButtonProps={{ "aria-label": t("common.close") }}
      styles={{ title: { fontWeight: 650 } }}
      padding="lg"
      centered
    >
      {children}
    </Modal>
  );
}

interface DialogButtonProps extends FormProps {
  /** The title by default. */
  label?: string;
  button?: ButtonProps & { "aria-label"?: string };
}

/** A button that opens a `Dialog`. */
export function DialogButton({ label, button, ...form }: DialogButtonProps) {
  const [opened, { open, close }] = useDisclosure();
  return (
    <>
      <Button variant="default" {...button} onClick={open}>
        {label ?? form.title}
      </Button>
      <Dialog {...form} opened={opened} onClose={close} />
    </>
  );
}

/** For a row of a list. The title says what is removed, and so tells the rows' buttons apart when read aloud. */
export function RemoveButton(props: Omit<FormProps, "submit"> & { label: string }) {
  return (
    <DialogButton {...props} button={{ size: "xs", "aria-label": props.title }} submit={props.label} destructive />
  );
}

export function DialogForm({
  hint,
  submit,
  done,
  run,
  destructive,
  incomplete,
  dismiss,
  onClose,
  children,
}: Omit<FormProps, "title"> & { onClose: () => void }) {
  const { t } = useTranslation();
  const action = useAction(run, done);
  return (
    <form onSubmit={submitTo((field) => action.mutate(field, { onSuccess: onClose }))}>
      <Stack>
        {hint && <Text c="dimmed">{hint}</Text>}
        {children}
        <Failure error={action.error} />
        <Group justify="end" gap="xs">
          <Button variant="default" onClick={onClose}>
            {dismiss ?? t("common.cancel")}
          </Button>
          <Button
            type="submit"
            color={destructive ? "red.9" : undefined}
            disabled={incomplete}
            loading={action.isPending}
          >
            {submit}
          </Button>
        </Group>
      </Stack>
    </form>
  );
}
