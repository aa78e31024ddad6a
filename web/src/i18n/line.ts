import i18next from "i18next";
import { useTranslation } from "react-i18next";
import { lineEn } from "./line.en";
import { lineFr } from "./line.fr";

// Added here, not at the start, so that they are fetched with the screens that use them.
i18next.addResourceBundle("en", "line", lineEn);
i18next.addResourceBundle("fr", "line", lineFr);

/** The words of the voice line and its probes. */
export const useWords = () => useTranslation("line").t;
