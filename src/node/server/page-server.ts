import { createServer, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { type NetworkInterfaceInfo, networkInterfaces } from "node:os";
import { gzipSync } from "node:zlib";
import { InputError } from "../../engine/input-error.ts";
import { mostConnections } from "../../rooms/limits.ts";
import { quoted } from "../../text/phrases.ts";
import { causeOf, errorCode } from "../files/system-error.ts";

/** A fixed port keeps a browser's records, which belong to an address, from one day to the next. */
const usualPort = 7421;
const portsTried = 20;

const headers = {
  "cache-control": "no-cache",
  "x-content-type-options": "nosniff",
  "referrer-policy": "no-referrer",
  "content-security-policy": "frame-ancestors 'none'",
};

/** A file that is served beside the page. */
export interface ServedFile {
  readonly name: string;
  readonly type: string;
  readonly body: Uint8Array;
}

function listen(server: Server, port: number, host: string): Promise<void> {
  return new Promise((resolve, reject) => {
    server.once("error", reject).listen(port, host, () => {
      server.off("error", reject);
      resolve();
    });
  });
}

async function listenOnFirstFree(
  server: Server,
  ports: readonly number[],
  host: string,
): Promise<void> {
  for (const port of ports) {
    try {
      return await listen(server, port, host);
    } catch (error) {
      if (errorCode(error) === "EADDRINUSE") continue;
      throw new InputError(
        `Cannot listen on ${quoted(host)}, port ${port}: ${causeOf(error)}. Choose another --port, or one of this machine's addresses.`,
      );
    }
  }
  throw new InputError(
    `Port ${ports[0]} is taken by another program. Choose another with --port, or any free one with --port 0.`,
  );
}

const packedBodies = new WeakMap<ServedFile, Uint8Array>();

/** A whole class fetches the page at once, over one Wi-Fi. */
function packed(file: ServedFile): Uint8Array {
  const body = packedBodies.get(file) ?? gzipSync(file.body);
  packedBodies.set(file, body);
  return body;
}

function send(response: ServerResponse, type: string, body: Uint8Array, more = {}): void {
  const about = { "content-type": type, "content-length": body.length, vary: "accept-encoding" };
  response.writeHead(200, { ...headers, ...about, ...more }).end(body);
}

/** Serves a page and any files beside it from memory, and nothing else. Without a port, it takes the first free one from the usual. */
export async function servePage(
  page: string,
  host: string,
  port: number | undefined,
  beside: readonly ServedFile[] = [],
): Promise<Server> {
  const index = { name: "index.html", type: "text/html; charset=utf-8", body: Buffer.from(page) };
  const files = new Map([index, ...beside].map((file) => [`/${file.name}`, file])).set("/", index);
  const server = createServer(
    { requestTimeout: 10_000, headersTimeout: 10_000 },
    (request, response) => {
      const file = files.get(request.url?.split("?")[0] ?? "");
      if (!file) response.writeHead(404).end("There is only the page at /.\n");
      else if (request.method !== "GET" && request.method !== "HEAD")
        response.writeHead(405, { allow: "GET, HEAD" }).end();
      else if (/\bgzip\b/.test(String(request.headers["accept-encoding"])))
        send(response, file.type, packed(file), { "content-encoding": "gzip" });
      else send(response, file.type, file.body);
    },
  );
  // A browser holds one connection for the page and one for the room.
  server.maxConnections = 2 * mostConnections;
  server.timeout = 30_000;
  const ports =
    port === undefined
      ? Array.from({ length: portsTried }, (_, index) => usualPort + index)
      : [port];
  await listenOnFirstFree(server, ports, host);
  return server;
}

/** The names that systems give to VPNs, and to the networks of virtual machines and containers. */
const virtualName =
  /^(?:u?tun|tap|wg|ppp|ipsec|zt|ham|gpd|cscotun|virbr|vbox|vmnet|vnic|veth|docker|podman|cni|br-|bridge|lx[cd]|awdl|llw)|vpn|virtual|vmware|tailscale|wireguard|zerotier|nordlynx|mullvad|proton|wsl/i;
/** Tunnels, VirtualBox and VMware, whose adapters Windows may call just "Ethernet 2". */
const virtualMaker = /^(?:0a:00:27|00:50:56:c0|00:00:00:00:00:00)/;

/** The lower, the likelier that a phone in the same room can reach it. */
function unlikelihood(name: string, { address, mac }: NetworkInterfaceInfo): number {
  if (address.startsWith("169.254.")) return 3;
  if (virtualName.test(name) || virtualMaker.test(mac)) return 2;
  return /^(?:192\.168|10|172\.(?:1[6-9]|2\d|3[01]))\./.test(address) ? 0 : 1;
}

/** A machine's addresses on networks, the local network's first. */
export function outwardAddresses(interfaces: ReturnType<typeof networkInterfaces>): string[] {
  return Object.entries(interfaces)
    .flatMap(([name, all = []]) => all.map((each) => ({ ...each, rank: unlikelihood(name, each) })))
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .sort((one, other) => one.rank - other.rank)
    .map(({ address }) => address);
}

/** The addresses at which a server can be reached, the likeliest first. */
export function addressesOf(server: Server): string[] {
  const { address, port } = server.address() as AddressInfo;
  const outward = outwardAddresses(networkInterfaces());
  const isEverywhere = address === "0.0.0.0" || address === "::";
  const hosts = isEverywhere ? (outward.length > 0 ? outward : ["127.0.0.1"]) : [address];
  return hosts.map((host) => `http://${host.includes(":") ? `[${host}]` : host}:${port}/`);
}

export function stopServing(server: Server): void {
  server.close();
  server.closeAllConnections();
}
