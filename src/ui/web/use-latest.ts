import { type Inputs, useEffect, useState } from "preact/hooks";

/** What some work gave when it last ended. Work whose inputs have changed meanwhile is dropped. */
export function useLatest<Value>(work: () => Promise<Value>, inputs: Inputs): Value | undefined {
  const [value, setValue] = useState<Value>();
  useEffect(() => {
    let isWanted = true;
    work().then((result) => isWanted && setValue(result));
    return () => {
      isWanted = false;
    };
  }, inputs);
  return value;
}
