// Hands the organiser a file.

import { t } from "./language.ts";
import { areYouSure } from "./messages.ts";

/** Safe in any file system, and short. */
function stem(name: string): string {
  const words = name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().match(/[\p{L}\p{N}]+/gu);
  return [..."temoin-".concat(words?.join("-") ?? "")].slice(0, 60).join("").replace(/-$/, "");
}

/** In an iPhone's home-screen app, a download opens a preview with no way back. */
export function sharesFiles(): boolean {
  return "standalone" in navigator && navigator.standalone === true && "canShare" in navigator;
}

export function fileOf(name: string, extension: string, content: Blob): File {
  return new File([content], `${stem(name)}.${extension}`, { type: content.type });
}

export function download(name: string, extension: string, content: Blob): Promise<void> {
  return handOver(fileOf(name, extension, content));
}

export async function handOver(file: File): Promise<void> {
  if (sharesFiles() && navigator.canShare({ files: [file] })) return await share(file);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

async function share(file: File, afterTap = false): Promise<void> {
  try {
    await navigator.share({ files: [file] });
  } catch (error) {
    const name = error instanceof DOMException && error.name;
    if (name === "AbortError") return; // The organiser closed the sheet.
    if (name !== "NotAllowedError" || afterTap) throw error;
    // The sheet opens only just after a tap, and the file took too long to come.
    if (await areYouSure(t("The file is ready"), file.name, t("Share it"))) await share(file, true);
  }
}
