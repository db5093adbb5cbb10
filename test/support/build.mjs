export { buildIfStale as setup } from "../../scripts/bundles.mjs";
