import { defineConfig } from "vitest/config";
import { splitLocales } from "./build/locales.ts";

export default defineConfig({
  plugins: [splitLocales()],
  test: { include: ["tests/unit/**/*.test.{ts,tsx}"], testTimeout: 60_000 },
});
