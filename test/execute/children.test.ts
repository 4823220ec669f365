import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { BIN, folder } from "../support/cli.js";
import { code, notebook } from "../support/notebooks.js";

test.each<[string, string, NodeJS.Signals?]>([
  ["ends", "child.unref();"],
  ["meets an error", 'throw new Error("no");'],
  ["meets process.exit", "process.exit(1);"],
  ["runs out of time", "for (;;);"],
  ["is interrupted", "for (;;);", "SIGINT"],
  ["is terminated", "for (;;);", "SIGTERM"],
  ["is killed", "for (;;);", "SIGKILL"],
])("a cell's child process is gone when the command %s", async (_, then, signal) => {
  // The child holds a connection to this test, which closes when it dies.
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const script = `require("net").connect(${server.address().port}, "127.0.0.1", () => console.log())`;
  const source = `const child = require("child_process").spawn(
      process.execPath, ["-e", ${JSON.stringify(script)}], { stdio: ["ignore", "pipe", "inherit"] });
    await new Promise((done) => child.stdout.once("data", done));
    child.stdout.unref();`;
  const cwd = folder({ "a.ipynb": notebook(code(source), code(then)) });
  const command = spawn(process.execPath, [BIN, "run", "--timeout", signal ? "60" : "4"], { cwd });
  const [socket] = await once(server, "connection");
  onTestFinished(() => {
    socket.destroy();
    server.close();
  });
  socket.on("error", () => {}).resume();
  if (signal) command.kill(signal);
  await expect.poll(() => command.exitCode ?? command.signalCode).not.toBeNull();
  await expect.poll(() => socket.closed).toBe(true);
});
