import { Button, FileButton } from "@mantine/core";
import { FileUp } from "lucide-react";
import { useRef, useState, type DragEvent } from "react";
import { useTranslation } from "react-i18next";
import { api, body, codeOf, rawBytes } from "../../api/client";
import { useWords } from "../../i18n/review";
import { EmptyState } from "../../ui/EmptyState";
import { Panel } from "../../ui/Panel";
import { useAction } from "../../ui/useAction";
import classes from "./add.module.css";
import { Outcomes, type Outcome } from "./Outcomes";

const maxMebibytes = 4;

export function UploadFiles() {
  const t = useWords();
  const common = useTranslation().t;
  const forgetFiles = useRef<() => void>(null);
  const [dragging, setDragging] = useState(false);
  const [outcomes, setOutcomes] = useState<Outcome[]>([]);

  async function send(file: File): Promise<Outcome> {
    const { name, size } = file;
    if (size > maxMebibytes * 2 ** 20) return { name, refusal: t("add.tooLarge", { size: maxMebibytes }) };
    return body(api.POST("/api/v1/reviews", { params: { query: { name } }, ...rawBytes(file) })).then(
      (upload) => ({ name, upload }),
      (cause: unknown) => {
        const error = cause as Error;
        return { name, refusal: error.message || common(`error.${codeOf(error)}`) };
      },
    );
  }

  // One at a time, and a bad file does not stop the rest.
  const action = useAction(async (files: File[]) => {
    forgetFiles.current?.(); // Or the same file, once mended, could not be chosen again.
    for (const file of files) {
      const outcome = await send(file);
      setOutcomes((earlier) => [...earlier, outcome]);
    }
  }, undefined);

  // Left to itself, the browser would leave the page to show the file.
  const onDrag = (event: DragEvent) => {
    event.preventDefault();
    setDragging(event.type === "dragover");
    if (event.type === "drop") action.mutate([...event.dataTransfer.files]);
  };

  return (
    <Panel title={t("add.upload")}>
      <div
        className={classes.drop}
        data-tone="accent"
        data-dragging={dragging}
        onDragOver={onDrag}
        onDragLeave={onDrag}
        onDrop={onDrag}
      >
        <EmptyState icon={FileUp} tone="accent" title={t("add.drop")} hint={t("add.dropHint", { size: maxMebibytes })}>
          <FileButton multiple onChange={action.mutate} resetRef={forgetFiles} accept=".json,.jsonl,.ndjson,.txt">
            {(props) => (
              <Button {...props} loading={action.isPending}>
                {t("add.choose")}
              </Button>
            )}
          </FileButton>
        </EmptyState>
      </div>
      <Outcomes outcomes={outcomes} />
    </Panel>
  );
}
