// A socket to one agent, which opens itself again for as long as it is wanted.
import { type Api, Refusal } from "./api";
import type { Incoming, Outgoing } from "./protocol";

const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 2000;
/** A site that gives no working session is asked ever less often. */
const LAST_RENEWAL_MS = 30_000;
/** An agent or its token is gone. */
const GONE = [401, 403, 404];
/** Frames never stop, so a socket that is silent for two such spans is dead, even if it has not closed. */
const SILENCE_MS = 5000;
/** How long a message waits for the socket to open. */
const PATIENCE_MS = 10_000;
/** The server's limit; it would close the socket on more. */
const MAX_BYTES = 5e6;

export interface ConnectionListener {
  opened(): void;
  received(message: Incoming): void;
  /** An open socket has closed, or waiting messages were given up. */
  lost(): void;
  /** Why an attempt failed. */
  refused(reason: string): void;
}

export class Connection {
  private socket: WebSocket | undefined;
  private waiting: string[] = [];
  private retryMs = FIRST_RETRY_MS;
  private renewalMs = FIRST_RETRY_MS;
  private silences = 0;
  private worked = false;
  private closed = false;
  private retry = 0;
  private patience = 0;
  private readonly watchdog = setInterval(() => ++this.silences > 2 && this.drop(), SILENCE_MS);

  /** With `creates`, an agent that the server lacks is added. */
  constructor(
    private readonly api: Api,
    private readonly listener: ConnectionListener,
    private readonly creates: boolean,
  ) {
    if (api.sessions) void this.renew();
    else this.open();
  }

  get isOpen(): boolean {
    return this.socket?.readyState === WebSocket.OPEN;
  }

  send(message: Outgoing): void {
    const text = JSON.stringify(message);
    if (new Blob([text]).size > MAX_BYTES)
      throw new Refusal("The request is over the limit of 5 MB. Split it.");
    if (this.isOpen) return this.socket?.send(text);
    if (this.waiting.push(text) > 1) return;
    this.patience = setTimeout(() => {
      this.waiting = [];
      this.listener.lost();
    }, PATIENCE_MS);
  }

  close(): void {
    this.closed = true;
    clearInterval(this.watchdog);
    clearTimeout(this.retry);
    clearTimeout(this.patience);
    this.drop();
  }

  private open(): void {
    try {
      this.socket = new WebSocket(this.api.socket);
    } catch (error) {
      // As from an https page to a ws address: trying again would not help.
      return queueMicrotask(() => this.listener.refused(String(error)));
    }
    const { socket } = this;
    this.silences = 0;
    socket.onopen = () => {
      this.retryMs = this.renewalMs = FIRST_RETRY_MS;
      this.worked = true;
      clearTimeout(this.patience);
      socket.onopen = null;
      const waiting = this.waiting.splice(0);
      this.listener.opened();
      for (const text of waiting) socket.send(text);
    };
    socket.onmessage = (event: MessageEvent<string>) => {
      this.silences = 0;
      this.listener.received(JSON.parse(event.data) as Incoming);
    };
    socket.onclose = () => this.drop();
  }

  private drop(): void {
    const { socket } = this;
    if (!socket) return;
    const wasOpen = socket.onopen === null;
    this.socket = undefined;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    if (wasOpen) {
      this.openLater();
      this.listener.lost();
    } else if (!this.closed) void this.askWhy();
  }

  private openLater(): void {
    if (this.closed) return;
    this.retry = setTimeout(() => this.open(), this.retryMs);
    this.retryMs = Math.min(2 * this.retryMs, LAST_RETRY_MS);
  }

  private async renew(): Promise<void> {
    try {
      this.worked = false;
      await this.api.renew();
      if (!this.closed) this.open();
    } catch (error) {
      if (!this.closed) this.listener.refused((error as Error).message);
      this.renewLater();
    }
  }

  private renewLater(): void {
    if (this.closed) return;
    this.retry = setTimeout(() => void this.renew(), this.renewalMs);
    this.renewalMs = Math.min(4 * this.renewalMs, LAST_RENEWAL_MS);
  }

  /** A socket that fails gives no reason, but HTTP does. */
  private async askWhy(): Promise<void> {
    const { api } = this;
    let isGone = false;
    try {
      await api.fetch(api.agent).catch((error) => {
        const status = error instanceof Refusal ? error.status : 0;
        isGone = api.sessions !== undefined && GONE.includes(status);
        // A session that has worked may run out, which is no fault.
        if (isGone && this.worked) return;
        if (this.creates && !isGone && status === 404) return api.fetch(api.agent, "PUT", {});
        throw error;
      });
    } catch (error) {
      if (!this.closed) this.listener.refused((error as Error).message);
    }
    if (isGone) this.renewLater();
    else this.openLater();
  }
}
