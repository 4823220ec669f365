import { spawnSync } from "node:child_process";
import { folder } from "../../support/cli.js";

/** An environment in which Jupyter reads and writes none of the user's own settings. */
export function isolated(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  // The debugger throws on any kernel that cannot be debugged, and announcements use the network.
  const disabledExtensions = {
    "@jupyterlab/debugger-extension": true,
    "@jupyterlab/apputils-extension:announcements": true,
  };
  const config = folder({ "labconfig/page_config.json": { disabledExtensions } });
  return { ...env, JUPYTER_CONFIG_DIR: config, JUPYTER_DATA_DIR: folder() };
}

export function requireProgram(name: string): void {
  if (spawnSync(name, ["--version"]).status !== 0)
    throw new Error(`These tests need ${name} on PATH: pip install jupyterlab jupytext`);
}
