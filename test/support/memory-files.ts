import { InputError } from "../../src/engine/input-error.ts";
import { filesOn } from "../../src/session/files/files.ts";

function absolute(path) {
  const parts = [];
  for (const part of path.split("/")) {
    if (part === "..") parts.pop();
    else if (part !== "" && part !== ".") parts.push(part);
  }
  return `/${parts.join("/")}`;
}

/** `Files` over texts or bytes by their paths, which may be changed afterwards. The working folder is `/`. */
export function memoryFiles(contents) {
  const bytesAt = (path) => {
    const content = contents[absolute(path).slice(1)];
    return typeof content === "string" ? Buffer.from(content) : content;
  };
  const under = (folder) => {
    const prefix = `${absolute(folder)}/`.replace(/^\/+/, "");
    const paths = Object.keys(contents).filter((path) => path.startsWith(prefix));
    return paths.map((path) => path.slice(prefix.length).split("/"));
  };
  const missing = (path) => {
    throw new InputError(`Cannot read ${path}: no such file or directory.`);
  };
  return filesOn({
    read: (path, most) => bytesAt(path)?.subarray(0, most) ?? missing(path),
    entries(folder) {
      const kinds = new Map(under(folder).map((parts) => [parts[0], parts.length > 1]));
      return kinds.size > 0
        ? [...kinds].map(([name, isFolder]) => ({ name, isFolder }))
        : missing(folder);
    },
    facts(path) {
      if (bytesAt(path)) return { kind: "file", size: bytesAt(path).length };
      return under(path).length > 0 ? { kind: "folder", size: 0 } : undefined;
    },
    absolute,
    home: () => "/home",
    data: (name) => contents[`data/${name}`],
    dataFolder: (name) => under(`data/${name}`).map(([file]) => file),
  });
}
