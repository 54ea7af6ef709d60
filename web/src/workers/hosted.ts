// The functions that a compiled program gets from us, because WASI has none or hides what we need.
import { End, type Streams } from "./streams";

const PAGE = 64 << 10;

export interface Host {
  memory: () => WebAssembly.Memory;
  streams: Streams;
  /** How many more bytes of memory the program may take. */
  spare: number;
}

/** The library's own calls of these come to us as well. */
export const WRAPPED = ["abort", "sbrk"];

export function hosted(host: Host) {
  const view = () => new DataView(host.memory().buffer);
  const word = (address: number) => view().getUint32(address, true);
  const string = (address: number) => {
    const bytes = new Uint8Array(host.memory().buffer, address);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  };
  const abort = (): never => {
    throw new End("abort");
  };
  /** Says what UBSan would. Its record of a check begins with the file, line and column. */
  const report = (check: number, what: string): never => {
    host.streams.complain(
      `${string(word(check))}:${word(check + 4)}:${word(check + 8)}: runtime error: ${what}\n`,
    );
    throw new End({ exited: 1 });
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
    __ubsan_handle_out_of_bounds_abort(check: number, value: number) {
      // A type's record has its width as a power of two, times two, and then its name.
      const isWide = view().getUint16(word(check + 16) + 2, true) >> 1 > 5;
      const index = isWide ? view().getBigInt64(value, true) : value;
      report(check, `index ${index} out of bounds for type ${string(word(check + 12) + 4)}`);
    },
    __ubsan_handle_type_mismatch_v1_abort: (check: number) =>
      report(check, `access within null pointer of type ${string(word(check + 12) + 4)}`),
    __ubsan_handle_divrem_overflow_abort: (check: number) => report(check, "division by zero"),
    __ubsan_handle_missing_return: (check: number) =>
      report(
        check,
        "execution reached the end of a value-returning function without returning a value",
      ),
  };
}

export const HOSTED = Object.keys(hosted({} as Host));
