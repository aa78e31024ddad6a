import { createTheme, type CSSVariablesResolver } from "@mantine/core";

/** What a colour means. The colours themselves are in global.css. */
export type Tone = "neutral" | "good" | "warn" | "bad" | "info" | "accent" | "manual";

const fontFamily = "Inter, system-ui, sans-serif";

export const theme = createTheme({
  fontFamily,
  headings: {
    fontFamily,
    fontWeight: "650",
    sizes: { h1: { fontSize: "1.5rem" }, h2: { fontSize: "1rem" }, h3: { fontSize: "0.9375rem" } },
  },
  // prettier-ignore
  colors: {
    brand: ["#eef0ff", "#dfe1ff", "#c5c8ff", "#aeb0ff", "#8a8bf8", "#6f6ff4", "#5b5bf0", "#4f4ae0", "#423cc4", "#37339e"],
    dark: ["#e7eaf1", "#c4cad8", "#a2aabd", "#8891a6", "#394054", "#292f3f", "#1d222f", "#161a24", "#12151e", "#0e1118"],
  },
  primaryColor: "brand",
  primaryShade: 7,
  defaultRadius: "md",
  respectReducedMotion: true,
  components: {
    Text: { defaultProps: { size: "sm" } },
    Anchor: { defaultProps: { size: "sm" } },
    Table: { defaultProps: { horizontalSpacing: "md", verticalSpacing: "sm", borderColor: "var(--line)" } },
  },
});

const sharedColours = {
  "--mantine-color-text": "var(--text)",
  "--mantine-color-dimmed": "var(--muted)",
  "--mantine-color-placeholder": "var(--muted)",
  "--mantine-color-anchor": "var(--accent)",
  "--mantine-color-error": "var(--bad)",
};

/** Mantine's own greys are too faint to read, so its components take ours. */
export const cssVariables: CSSVariablesResolver = () => ({ variables: {}, light: sharedColours, dark: sharedColours });
