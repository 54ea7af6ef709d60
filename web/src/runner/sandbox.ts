// Where programs run: workers of a frame that has no origin, and so no way to the page or to its
// storage. They inherit the frame's policy, which allows no request of any kind.
import { type Remote, wrap } from "comlink";

import { within } from "./timer";

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:";
/** A frame that is silent this long has crashed. */
const SILENCE_MS = 3000;

interface Order {
  id: number;
  /** Without a script, the worker is to end. */
  script?: string;
}

/** The frame's whole script. It is sent as text, so it may use nothing from outside itself. */
function frameMain() {
  const workers = new Map<number, Worker>();
  const addresses = new Map<string, string>();
  onmessage = ({ data: { id, script }, ports }: MessageEvent<Order>) => {
    if (script === undefined) {
      workers.get(id)?.terminate();
      workers.delete(id);
      ports[0]?.postMessage(null);
      return;
    }
    const address =
      addresses.get(script) ?? URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    addresses.set(script, address);
    const worker = new Worker(address);
    workers.set(id, worker);
    worker.postMessage(null, [...ports]);
  };
}

export interface Confined<T> {
  remote: Remote<T>;
  terminate: () => void;
}

export class Sandbox {
  readonly #frame = document.createElement("iframe");
  readonly #loaded = new Promise((resolve) => (this.#frame.onload = resolve));
  #count = 0;

  constructor() {
    this.#frame.hidden = true;
    this.#frame.sandbox.add("allow-scripts");
    this.#frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>(${frameMain.toString()})()</script>`;
    document.body.append(this.#frame);
  }

  spawn<T>(script: string): Confined<T> {
    const id = ++this.#count;
    const { port1, port2 } = new MessageChannel();
    void this.#send({ id, script }, port2);
    const terminate = () => {
      port1.close();
      void this.#send({ id });
    };
    return { remote: wrap<T>(port1), terminate };
  }

  /** A script that fills the browser's heap takes the whole frame down with it. */
  async isAlive(): Promise<boolean> {
    const { port1, port2 } = new MessageChannel();
    void this.#send({ id: 0 }, port2);
    const answer = new Promise((resolve) => (port1.onmessage = resolve));
    return (await within(SILENCE_MS, answer)) !== undefined;
  }

  close(): void {
    this.#frame.remove();
  }

  async #send(order: Order, ...ports: MessagePort[]): Promise<void> {
    await this.#loaded;
    this.#frame.contentWindow?.postMessage(order, "*", ports);
  }
}
