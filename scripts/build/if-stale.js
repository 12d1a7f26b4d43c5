// Builds, unless nothing has changed since the last build.
import { isFresh } from "./freshness.js";

if (!isFresh()) {
  console.error("Building coinop...");
  await import("../build.js");
}
