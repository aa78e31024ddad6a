import { Button, type ButtonProps } from "@mantine/core";
import { Download, Printer } from "lucide-react";
import { useWords } from "../../i18n/notices";
import { paths } from "../paths";
import { useReport } from "../useReport";

export function ExportButtons({ what, ...button }: ButtonProps & { what: Parameters<typeof paths.export>[1] }) {
  const t = useWords();
  const { id, event } = useReport();
  const link = { component: "a", variant: "default", ...button } as const;
  return (
    <>
      <Button
        {...link}
        href={paths.export(id, what, "html")}
        target="_blank"
        leftSection={<Printer size={15} aria-hidden />}
      >
        {t(`print.${what}`)}
      </Button>
      <Button
        {...link}
        href={paths.export(id, what, "csv")}
        download={`${event.key}-${what}.csv`}
        aria-label={t(`csv.${what}`)}
        leftSection={<Download size={15} aria-hidden />}
      >
        {t("csv.label")}
      </Button>
    </>
  );
}
