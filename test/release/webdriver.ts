// The little of W3C WebDriver that a tab needs. selenium-webdriver no longer supports Node 20.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { expect, onTestFinished, vi } from "vitest";
import type { Tab } from "../reader/tab.js";

export type Send = (method: string, path: string, body?: object) => Promise<unknown>;

const KEYS = { Shift: "\uE008", Control: "\uE009", Meta: "\uE03D", Enter: "\uE007" };

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Starts a driver and one session of it, which both end with the test. */
export async function startSession(
  [program, ...args]: string[],
  env: NodeJS.ProcessEnv,
  capabilities: object,
): Promise<Send> {
  const port = await freePort();
  const driver = spawn(program, [...args, `--port=${port}`], {
    env: { ...process.env, ...env },
    stdio: "ignore",
  });
  const ended = once(driver, "exit");
  onTestFinished(async () => {
    driver.kill();
    await ended;
  });

  const send: Send = async (method, path, body) => {
    const url = `http://127.0.0.1:${port}${path}`;
    const headers = { "content-type": "application/json" };
    const response = await fetch(url, { method, headers, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${method} ${path}: ${value.error}: ${value.message}`);
    return value;
  };
  await vi.waitFor(() => send("GET", "/status"), { timeout: 30_000 });
  const { sessionId } = await send("POST", "/session", {
    capabilities: { alwaysMatch: capabilities },
  });
  // These hooks run last first, so the browser quits before its driver.
  onTestFinished(() => send("DELETE", `/session/${sessionId}`));
  return (method, path, body) => send(method, `/session/${sessionId}${path}`, body);
}

/** Runs in the page. WebDriver itself reports no errors of scripts. */
function watchFaults(): void {
  const faults = [];
  window.faults = faults;
  addEventListener("error", ({ message }) => faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));
}

/** WebDriver has no command for downloads, so each browser brings its own. */
export function tabOf(send: Send): Omit<Tab, "download"> {
  const perform = (type: string, actions: object[]) =>
    send("POST", "/actions", { actions: [{ id: type, type, actions }] });
  const together = (keys: string[]) => [
    ...keys.map((value) => ({ type: "keyDown", value })),
    ...keys.toReversed().map((value) => ({ type: "keyUp", value })),
  ];
  const evaluate = (expression: string) =>
    send("POST", "/execute/sync", { script: `return ${expression}`, args: [] });
  const expectNoFaults = async () =>
    expect(await evaluate("window.faults ?? []"), "uncaught errors").toEqual([]);
  async function navigate(path: string, body: object): Promise<void> {
    await expectNoFaults();
    await send("POST", path, body);
    await evaluate(`(${watchFaults})()`);
  }
  onTestFinished(expectNoFaults);
  return {
    goto: (url) => navigate("/url", { url }),
    reload: () => navigate("/refresh", {}),
    evaluate,
    click: (x, y) =>
      perform("pointer", [
        { type: "pointerMove", x, y },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ]),
    type: (text) =>
      perform(
        "key",
        [...text].flatMap((key) => together([key])),
      ),
    press: (chord) => perform("key", together(chord.split("+").map((key) => KEYS[key] ?? key))),
  };
}
