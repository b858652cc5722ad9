// What sync needs of the network. `docs/api.md` describes the answers.

/** The laptop did not answer, or would not. `isRefusal` is of this request, and not of others. */
export class Unreachable extends Error {
  constructor(
    readonly link: "offline" | "unpaired" | "failing",
    message = "",
    readonly isRefusal = false,
  ) {
    super(message);
  }
}

export interface Asking {
  body?: unknown;
  etag?: string;
  /** In milliseconds. */
  timeout?: number;
}

export interface Answer<Body> {
  status: number;
  etag: string;
  /** Null with an `error`, or with nothing new. */
  body: Body | null;
  error: { code: string; message: string } | null;
}

/** A request under `/api/`. It throws `Unreachable`. */
export type Transport = <Body>(
  method: "GET" | "POST" | "DELETE",
  path: string,
  asking?: Asking,
) => Promise<Answer<Body>>;
