import { useWindowEvent } from "@mantine/hooks";

function isMeantForUs({ key, target, ctrlKey, metaKey, altKey, shiftKey, isComposing }: KeyboardEvent) {
  // Most keyboards need Shift for a question mark.
  if (ctrlKey || metaKey || altKey || isComposing || (shiftKey && key !== "?")) return false;
  if (target instanceof Element && target.closest("input, textarea, select, [contenteditable]")) return false;
  return !document.querySelector("[role=dialog], [role=menu]");
}

/** Single-key shortcuts. A key that is held down acts once, unless `repeat` allows more. */
export function useKeys(actions: Partial<Record<string, () => void>>, { repeat = false } = {}) {
  useWindowEvent("keydown", (event) => {
    const action = actions[event.key];
    if (!action || (event.repeat && !repeat) || !isMeantForUs(event)) return;
    event.preventDefault();
    action();
  });
}
