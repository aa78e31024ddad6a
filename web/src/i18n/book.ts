import i18next from "i18next";
import { useTranslation } from "react-i18next";
import { bookEn } from "./book.en";
import { bookFr } from "./book.fr";

// Added here, not at the start, so that they are fetched with the screens that use them.
i18next.addResourceBundle("en", "book", bookEn);
i18next.addResourceBundle("fr", "book", bookFr);

/** The words of the appointments job. */
export const useWords = () => useTranslation("book").t;
