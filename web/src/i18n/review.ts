import i18next from "i18next";
import { useTranslation } from "react-i18next";
import { reviewEn } from "./review.en";
import { reviewFr } from "./review.fr";

// Added here, not at the start, so that they are fetched with the screens that use them.
i18next.addResourceBundle("en", "review", reviewEn);
i18next.addResourceBundle("fr", "review", reviewFr);

/** The words of the review desk. */
export const useWords = () => useTranslation("review").t;
