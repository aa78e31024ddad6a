import { Input } from "@mantine/core";
import { useState } from "react";
import { useWords } from "../../i18n/book";
import { CountInput } from "../parts/fields";
import { usePractice } from "../usePractice";
import { HoursInput } from "./HoursInput";
import { PartForm } from "./PartForm";

export function CallingRules() {
  const t = useWords();
  const practice = usePractice();
  const [hours, setHours] = useState(practice.calling_window);
  return (
    <PartForm
      change={(field) => ({
        calling_window: hours,
        calls_a_week: Number(field("calls_a_week")),
        follow_up_tries: Number(field("follow_up_tries")),
      })}
    >
      <div>
        <Input.Label component="div">{t("practice.window")}</Input.Label>
        <HoursInput label={t("practice.window")} value={hours} onChange={setHours} />
      </div>
      {(["calls_a_week", "follow_up_tries"] as const).map((name) => (
        <CountInput
          key={name}
          name={name}
          label={t(`practice.${name}`)}
          description={t(`practice.${name}Hint`)}
          defaultValue={practice[name]}
          styles={{ wrapper: { width: "6rem" } }}
        />
      ))}
    </PartForm>
  );
}
