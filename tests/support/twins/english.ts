import { speak, takePacks } from "../../../static/ui/language.ts";

/** A shell with no translation in it. */
export function speakEnglish() {
  const textContent = JSON.stringify({ messages: {}, decks: { contrats: { words: [] } } });
  const script = { dataset: { pack: "en" }, textContent, remove() {} };
  globalThis.document = { querySelectorAll: () => [script], documentElement: {} };
  takePacks();
  speak("en");
}
