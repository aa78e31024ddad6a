import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";

const textFile = /\.(html|js|css|svg)$/;

/** Writes a `.gz` beside each text file, so that the server never compresses. */
export function gzip(): Plugin {
  return {
    name: "gzip",
    writeBundle({ dir = "." }, bundle) {
      for (const [name, file] of Object.entries(bundle)) {
        if (!textFile.test(name)) continue;
        writeFileSync(join(dir, `${name}.gz`), gzipSync(file.type === "chunk" ? file.code : file.source, { level: 9 }));
      }
    },
  };
}
