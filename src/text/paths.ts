// Paths as text, with either kind of slash, for the layers that cannot ask the platform.

/** The last part of a path. */
export function baseName(path: string): string {
  return path.split(/[\\/]/).findLast((part) => part !== "") ?? path;
}

/** In lower case and with its dot, or empty. */
export function extensionOf(path: string): string {
  const dot = path.lastIndexOf(".");
  const extension = dot < 0 ? "" : path.slice(dot);
  return /[\\/]/.test(extension) ? "" : extension.toLowerCase();
}

export function pathIn(folder: string, name: string): string {
  return /[\\/]$/.test(folder) ? folder + name : `${folder}/${name}`;
}
