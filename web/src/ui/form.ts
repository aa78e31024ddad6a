import type { FormEvent } from "react";

/** Reads a submitted form's field by its name. */
export type Fields = (name: string) => string;

/** An `onSubmit` handler that keeps the browser on the page. */
export function submitTo(receive: (field: Fields) => void) {
  return (event: FormEvent<HTMLFormElement>) => {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    receive((name) => {
      const value = form.get(name);
      return typeof value === "string" ? value : "";
    });
  };
}
