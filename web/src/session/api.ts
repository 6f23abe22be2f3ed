// Where a server is, and its HTTP routes.
import type { Diagnostic } from "../report";

const SESSION_PATIENCE_MS = 10_000;

export class Refusal extends Error {
  constructor(
    message: string,
    readonly diagnostics: Diagnostic[] = [],
    readonly status = 0,
  ) {
    super(message);
  }
}

export class Api {
  readonly base: URL;
  /** The route of the agent. */
  agent: string;
  /** With "all", also the agents that were given no place, as only the server's own page shows them. */
  others: "1" | "all" = "1";

  /** With `sessions`, the agent and its token come from that address of the page's own site. */
  constructor(
    server: URL,
    agent: string,
    private token: string,
    readonly sessions?: URL,
  ) {
    // Behind a proxy the server may have a path, which relative routes keep only if it ends in a slash.
    this.base = new URL(server.pathname.replace(/\/?$/, "/"), server);
    this.agent = `agents/${encodeURIComponent(agent)}`;
  }

  /** A browser's socket can send no header, so the token is in its address. */
  get socket(): URL {
    const url = new URL(`${this.agent}/events?pose=1&others=${this.others}`, this.base);
    url.protocol = url.protocol.replace("http", "ws");
    if (this.token) url.searchParams.set("token", this.token);
    return url;
  }

  /** For another agent of the server. */
  of(agent: string): Api {
    return new Api(this.base, agent, this.token);
  }

  /** Ask the site for a new agent. */
  async renew(): Promise<void> {
    const { sessions } = this;
    if (!sessions) return;
    const signal = AbortSignal.timeout(SESSION_PATIENCE_MS);
    const response = await fetch(sessions, { method: "POST", signal }).catch(() => {
      throw new Refusal(`No answer from ${sessions.href}.`);
    });
    if (!response.ok) throw await refusalOf(response, sessions.href);
    const { agent, token } = ((await response.json().catch(() => null)) ?? {}) as Record<string, unknown>;
    if (typeof agent !== "string" || typeof token !== "string") {
      throw new Refusal(`${sessions.href} must answer with the JSON of POST /sessions: {"agent", "token"}.`);
    }
    this.agent = `agents/${encodeURIComponent(agent)}`;
    this.token = token;
  }

  /** Throws a Refusal with the server's own words. */
  async fetch(route: string, method = "GET", body?: object): Promise<Response> {
    const headers = new Headers(body && { "Content-Type": "application/json" });
    if (this.token) headers.set("Authorization", `Bearer ${this.token}`);
    const request = { method, headers, body: JSON.stringify(body) };
    const response = await fetch(new URL(route, this.base), request).catch(() => {
      // The browser does not tell a page whether the server is down or has refused its origin.
      const allow = this.base.origin === origin ? "" : ` with --allow-origin ${origin}`;
      throw new Refusal(`No answer from ${this.base.origin}. Is greta serve running${allow}?`);
    });
    if (response.ok) return response;
    throw await refusalOf(response, "The server");
  }

  async json<Answer>(route: string, method = "GET"): Promise<Answer> {
    return (await (await this.fetch(route, method)).json()) as Answer;
  }
}

async function refusalOf(response: Response, who: string): Promise<Refusal> {
  const { diagnostics } = (await response.json().catch(() => ({}))) as { diagnostics?: Diagnostic[] };
  const message = diagnostics?.[0]?.message ?? `${who} answered ${response.status}.`;
  return new Refusal(message, diagnostics, response.status);
}

/** Anything that was thrown, as faults to show. */
export function faultsOf(error: unknown): Diagnostic[] {
  if (error instanceof Refusal && error.diagnostics.length > 0) return error.diagnostics;
  const message = error instanceof Error ? error.message : String(error);
  return [{ severity: "error", message, file: "", line: null }];
}
