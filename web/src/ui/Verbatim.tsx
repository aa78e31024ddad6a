import { createContext, useContext } from "react";

const directionControls = /[\u202A-\u202E\u2066-\u2069]/g;

/** Spells out the invisible characters that could make a text read as something else. */
export function revealControls(text: string) {
  return text.replace(directionControls, (control) => `[U+${control.charCodeAt(0).toString(16).toUpperCase()}]`);
}

/** Text that somebody else wrote or said. It cannot reorder itself or the words around it. */
export function Verbatim({ children }: { children: string }) {
  return <bdi>{revealControls(children)}</bdi>;
}

/** The language of the server's sentences, where it is not the console's. */
export const ServerLanguage = createContext<string | undefined>(undefined);

/** A sentence from the server, which may quote a sender. */
export function ServerText({ children }: { children: string }) {
  return <bdi lang={useContext(ServerLanguage)}>{revealControls(children)}</bdi>;
}
