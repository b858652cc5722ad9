// Hands the organiser a file that the phone made by itself.

/** Safe in any file system, and short. @param {string} name */
function stem(name) {
  const words = name
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu);
  return [..."temoin-".concat(words?.join("-") ?? "")].slice(0, 60).join("").replace(/-$/, "");
}

/** @param {string} name @param {string} extension @param {string} text @param {string} type */
export function download(name, extension, text, type) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = `${stem(name)}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
