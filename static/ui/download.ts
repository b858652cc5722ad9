// Hands the organiser a file that the phone made by itself.

/** Safe in any file system, and short. */
function stem(name: string): string {
  const words = name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().match(/[\p{L}\p{N}]+/gu);
  return [..."temoin-".concat(words?.join("-") ?? "")].slice(0, 60).join("").replace(/-$/, "");
}

export function download(name: string, extension: string, content: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = `${stem(name)}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
