import { useTranslation } from "react-i18next";
import { Tag } from "../ui/Tag";
import { secondLookLooks } from "./looks";

export function SecondLookTag({ state }: { state: keyof typeof secondLookLooks }) {
  const { t } = useTranslation();
  return <Tag {...secondLookLooks[state]}>{t(`secondLook.tag.${state}`)}</Tag>;
}
