import { join } from "node:path";

/** The built-in data, which the build puts beside the bundle. */
export const dataFolder = join(__dirname, "data");
