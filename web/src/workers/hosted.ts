// The functions that a compiled program gets from us, because WASI has none or hides what we need.
import { End } from "./streams";

const PAGE = 64 << 10;

export interface Host {
  memory: () => WebAssembly.Memory;

  /** How many more bytes of memory the program may take. */
  spare: number;
}

/** The library's own calls of these come to us as well. */
export const WRAPPED = ["abort", "sbrk"];

export function hosted(host: Host) {
  const abort = (): never => {
    throw new End("abort");
  };
  return {
    __wrap_abort: abort,
    __wrap_sbrk(bytes: number) {
      host.spare -= bytes >>> 0;
      if (host.spare < 0) throw new End("memoryLimit");
      return host.memory().grow(bytes / PAGE) * PAGE;
    },
    __cxa_allocate_exception: abort,
    __cxa_throw: abort,
    __cxa_rethrow: abort,
    /** As `system("pause")` fares at a judge. */
    system: () => -1,
  };
}

export const HOSTED = Object.keys(hosted({} as Host));
