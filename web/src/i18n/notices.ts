import i18next from "i18next";
import { useTranslation } from "react-i18next";
import { noticesEn } from "./notices.en";
import { noticesFr } from "./notices.fr";

// Added here, not at the start, so that they are fetched with the screens that use them.
i18next.addResourceBundle("en", "notices", noticesEn);
i18next.addResourceBundle("fr", "notices", noticesFr);

/** The words of the safety notices. */
export const useWords = () => useTranslation("notices").t;
