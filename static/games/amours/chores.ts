export { word } from "./order_text.ts";
