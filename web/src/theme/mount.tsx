import "@mantine/core/styles.css";
import "./global.css";
import "../i18n/setup";
import { MantineProvider } from "@mantine/core";
import { StrictMode, type ReactNode } from "react";
import { createRoot } from "react-dom/client";
import { cssVariables, theme } from "./theme";

/** Starts the console or the replay, with the look and the languages that they share. */
export function mount(app: ReactNode) {
  const root = document.getElementById("root");
  if (!root) throw new Error("The page has no #root.");
  createRoot(root).render(
    <StrictMode>
      <MantineProvider theme={theme} cssVariablesResolver={cssVariables} defaultColorScheme="auto">
        {app}
      </MantineProvider>
    </StrictMode>,
  );
}
