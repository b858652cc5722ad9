// Reading one of the files that the laptop drew and the phone keeps.

import { useEffect, useState } from "preact/hooks";
import { usePhone } from "./phone.ts";

/** Undefined while it is read, and null if it could not be. It tries again as the link changes. */
export function useKeptJson<Content>(name: string): Content | null | undefined {
  const { files, laptop } = usePhone();
  const [content, setContent] = useState<Content | null>();
  useEffect(() => {
    files.text(name).then(JSON.parse, () => null).then(setContent);
  }, [name, laptop.link]);
  return content;
}
