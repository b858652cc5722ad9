// The one question before printing anything that carries a link.

export { WherePage } from "./where.tsx";
