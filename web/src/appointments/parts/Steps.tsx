import { Text, Title } from "@mantine/core";
import { useDidUpdate } from "@mantine/hooks";
import { Check } from "lucide-react";
import { useRef } from "react";
import { useWords } from "../../i18n/book";
import classes from "./parts.module.css";

interface Props {
  steps: { label: string; done: boolean; disabled?: boolean }[];
  current: number;
  onChoose: (index: number) => void;
}

/** Where one is in a sequence of pages, and a way to any of them. */
export function Steps({ steps, current, onChoose }: Props) {
  const t = useWords();
  return (
    <ol className={classes.steps} aria-label={t("steps.label")}>
      {steps.map(({ label, done, disabled }, index) => (
        <li key={index}>
          <button
            type="button"
            className={classes.step}
            data-tone={index === current ? "accent" : done ? "good" : "neutral"}
            aria-current={index === current ? "step" : undefined}
            aria-label={done ? t("steps.done", { label }) : label}
            disabled={disabled}
            onClick={() => onChoose(index)}
          >
            <span className={classes.stepMark}>{done ? <Check size={14} aria-hidden /> : index + 1}</span>
            <span className={classes.stepLabel}>{label}</span>
          </button>
        </li>
      ))}
    </ol>
  );
}

/** Takes the focus when the step changes, as the heading of a new page would. */
export function StepHeading({ step, title, hint }: { step: number; title: string; hint?: string }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useDidUpdate(() => {
    window.scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, [step]);
  return (
    <div>
      <Title order={2} fz="lg" ref={heading} tabIndex={-1} style={{ outline: "none" }}>
        {title}
      </Title>
      {hint && <Text c="dimmed">{hint}</Text>}
    </div>
  );
}
