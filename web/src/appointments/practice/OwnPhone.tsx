import { useWords } from "../../i18n/book";
import { ActionButton } from "../../ui/ActionButton";
import { PhoneInput } from "../parts/fields";
import { changePractice, usePractice } from "../usePractice";
import { PartForm } from "./PartForm";

export function OwnPhone() {
  const t = useWords();
  const phone = usePractice().own_phone;
  return (
    <PartForm change={(field) => ({ own_phone: field("phone").trim() || undefined })}>
      <PhoneInput
        key={phone}
        label={t("practice.ownPhone")}
        description={phone && t("client.phoneKept", { phone })}
        required={!phone}
      />
      {phone && (
        <ActionButton
          size="xs"
          w="fit-content"
          run={() => changePractice({ own_phone: null })}
          done={t("common.saved")}
        >
          {t("practice.forgetPhone")}
        </ActionButton>
      )}
    </PartForm>
  );
}
