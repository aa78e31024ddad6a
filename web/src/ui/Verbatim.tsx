const directionControls = /[\u202A-\u202E\u2066-\u2069]/g;

/** Spells out the invisible characters that could make a text read as something else. */
export function revealControls(text: string) {
  return text.replace(directionControls, (control) => `[U+${control.charCodeAt(0).toString(16).toUpperCase()}]`);
}

/** Text that somebody else wrote or said. It cannot reorder itself or the words around it. */
export function Verbatim({ children }: { children: string }) {
  return <bdi>{revealControls(children)}</bdi>;
}

/** A sentence from the server, which may quote a sender. It is in English unless it is about appointments. */
export function ServerText({ language = "en", children }: { language?: string; children: string }) {
  return <bdi lang={language}>{revealControls(children)}</bdi>;
}
