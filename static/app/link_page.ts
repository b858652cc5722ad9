// The script of a pairing or recovery link's page. The server may lack some of this phone's
// evenings, and must ask before it gives those away too.

import { ownEvenings } from "../core/store/own_evenings.ts";
import { Store } from "../core/store/store.ts";
import { IndexedDisk } from "../platform/indexeddb.ts";

const store = new Store(new IndexedDisk(), Date.now);
const form = document.forms[0];

form.addEventListener("formdata", ({ formData }) => {
  for (const id of ownEvenings(store)) formData.append("evenings", id);
});
store.load().then(() => form.querySelector("button")?.removeAttribute("disabled"));
