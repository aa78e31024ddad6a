import { TextInput, Title } from "@mantine/core";
import { useTranslation } from "react-i18next";
import { api, body } from "../api/client";
import type { Shift } from "../api/types";
import { useFormat } from "../i18n/format";
import { useMay } from "../session/session";
import { Dialog, RemoveButton } from "../ui/Dialog";
import { Initials } from "../ui/Emblem";
import type { Fields } from "../ui/form";
import { useNameOf } from "../ui/names";
import { PersonSelect } from "../ui/PersonSelect";
import { Row, Rows } from "../ui/Rows";
import { toLocalField, type Span } from "./span";

/** One that a later override cuts in two is listed twice, and either row removes it whole. */
export function Overrides({ shifts }: { shifts: Shift[] }) {
  const { t } = useTranslation();
  const overrides = shifts.filter(({ source }) => source === "override");
  if (overrides.length === 0) return null;
  return (
    <>
      <Title order={3} px="md">
        {t("overrides.title")}
      </Title>
      <Rows>
        {overrides.map((shift) => (
          <OverrideRow key={shift.from} shift={shift} />
        ))}
      </Rows>
    </>
  );
}

function OverrideRow({ shift }: { shift: Shift }) {
  const { t } = useTranslation();
  const format = useFormat();
  const name = useNameOf()(shift.person ?? "");
  const removable = useMay("operator") && shift.override_id !== null;
  return (
    <Row
      lead={<Initials name={name} />}
      title={name}
      end={
        removable && (
          <RemoveButton
            label={t("common.remove")}
            title={t("overrides.remove", { name })}
            hint={t("overrides.removeHint")}
            done={t("overrides.removed")}
            run={() =>
              body(api.DELETE("/api/v1/overrides/{id}", { params: { path: { id: String(shift.override_id) } } }))
            }
          />
        )
      }
    >
      {format.span(shift)}
    </Row>
  );
}

/** Open while there is a `draft` of its span. */
export function OverrideDialog({
  schedule,
  draft,
  onClose,
}: {
  schedule: string;
  draft: Span | null;
  onClose: () => void;
}) {
  const { t } = useTranslation();
  const add = (field: Fields) => {
    const instant = (name: string) => new Date(field(name)).toISOString();
    const override = { person: field("person"), from: instant("from"), until: instant("until") };
    return body(api.POST("/api/v1/schedules/{id}/overrides", { params: { path: { id: schedule } }, body: override }));
  };
  return (
    <Dialog
      opened={draft !== null}
      onClose={onClose}
      title={t("overrides.add")}
      hint={t("overrides.hint", { schedule })}
      submit={t("overrides.submit")}
      done={t("overrides.added")}
      run={add}
    >
      <PersonSelect label={t("overrides.person")} />
      {(["from", "until"] as const).map((end) => (
        <TextInput
          key={end}
          type="datetime-local"
          name={end}
          label={t(`overrides.${end}`)}
          defaultValue={draft ? toLocalField(draft[end]) : ""}
          required
        />
      ))}
    </Dialog>
  );
}
