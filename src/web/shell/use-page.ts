import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Page } from "./page.ts";

export const PageContext = createContext<Page | undefined>(undefined);

export function usePage(): Page {
  const page = useContext(PageContext);
  if (!page) throw new Error("the shell gives every screen its page");
  return page;
}
