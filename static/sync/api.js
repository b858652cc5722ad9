// Requests to the laptop.

import { language } from "../language.js";
import { setTime } from "../store/time.js";

/** The laptop did not answer, or would not. */
export class Unreachable extends Error {
  /** @param {"offline" | "unpaired" | "failing"} link */
  constructor(link, message = "") {
    super(message);
    this.link = link;
  }
}

/**
 * @param {string} method @param {string} path
 * @param {{body?: unknown, etag?: string, patience?: number}} options
 * @returns {Promise<{status: number, etag: string, body: any}>}
 */
export async function call(method, path, { body, etag, patience = 8000 } = {}) {
  const sent = performance.now();
  const headers = new Headers({ "Accept-Language": language });
  if (etag) headers.set("If-None-Match", etag);
  const isFile = body instanceof Blob;
  if (body && !isFile) headers.set("Content-Type", "application/json");
  let response;
  let answer;
  try {
    response = await fetch(`/api/${path}`, {
      method,
      cache: "no-store",
      headers,
      body: isFile ? body : body ? JSON.stringify(body) : undefined,
      referrerPolicy: "strict-origin", // Under "no-referrer", some browsers hide the Origin too.
      signal: AbortSignal.timeout(patience), // A Wi-Fi may connect and then answer nothing.
    });
    const time = Number(response.headers.get("Temoin-Time"));
    if (!time) throw new Error("Not Témoin: a captive portal, perhaps.");
    setTime(time, performance.now() - sent);
    answer = JSON.parse((await response.text()) || "null");
  } catch {
    throw new Unreachable("offline");
  }
  const { status } = response;
  if (status === 401) throw new Unreachable("unpaired");
  if (status === 403 || status >= 500) throw new Unreachable("failing", answer?.error?.message);
  return { status, etag: response.headers.get("ETag") ?? "", body: answer };
}
