import { useTranslation } from "react-i18next";
import { ServerText } from "../../ui/Verbatim";

/** A sentence about the book, which the server writes in the console's language. */
export function Told({ children }: { children: string }) {
  return <ServerText language={useTranslation().i18n.resolvedLanguage}>{children}</ServerText>;
}
