import { dirname } from "node:path";
import type { Run } from "../execute/engine.js";
import { faultsOf, isExecuted, jobOf, warningsOf, withOutputs } from "../execute/execute.js";
import { runtimeEngine } from "../execute/runtime-engine.js";
import { placeOf } from "../notebook/cells.js";
import { formatOf } from "../notebook/read.js";
import type { ErrorOutput, Notebook, Output } from "../notebook/types.js";
import type { Source } from "../publish/discover.js";
import { difference } from "./difference.js";
import { tslabEngine } from "./engine.js";
import { REFUSED } from "./failure.js";
import { hasInlinedCode } from "./inlined.js";

/** `cell` counts the executed cells only, as in a Run. */
type Finding = NonNullable<Run["failure"]>;

const errorIn = (outputs: Output[] = []): ErrorOutput | undefined =>
  outputs.find((output) => output.output_type === "error");

/** The outputs of the cells that ran to their end. */
const completed = ({ outputs, failure }: Run): Output[][] => outputs.slice(0, failure?.cell);

function againstTslab(site: Run, tslab: Run): Finding[] {
  const findings: Finding[] = [];
  // Once tslab has lost a cell, missing names and other outputs are only consequences.
  let inStep = true;
  for (const [cell, outputs] of completed(tslab).entries()) {
    const onSite: Output[] | undefined = completed(site)[cell];
    const error = errorIn(outputs);
    if (error?.ename === REFUSED) {
      const faults = error.traceback.filter((fault) => inStep || !/Cannot find name/.test(fault));
      if (!errorIn(onSite)) findings.push(...faults.map((cause) => ({ cell, cause })));
    } else if (inStep && onSite) {
      const lines = difference({ tslab: outputs, site: onSite });
      if (lines)
        findings.push({
          cell,
          cause: `tslab and the site's runtime give different outputs\n${lines}`,
        });
    }
    if (error && !errorIn(onSite)) inStep = false;
  }
  if (tslab.failure && inStep && tslab.failure.cell !== site.failure?.cell)
    findings.push({ ...tslab.failure, cause: `on tslab, ${tslab.failure.cause}` });
  return findings;
}

function againstStored(site: Run, { cells }: Notebook): Finding[] {
  const code = cells.filter(isExecuted);
  return completed(site).flatMap((now, cell) => {
    const stored = code[cell].outputs ?? [];
    if (stored.some(hasInlinedCode)) {
      const cause = "the stored output holds a widget's code, inlined by a live kernel";
      return [{ cell, cause: `${cause}; \`playproof run\` removes it` }];
    }
    const lines = difference({ stored, now });
    const cause = `the stored output is stale; \`playproof run\` renews it\n${lines}`;
    return lines ? [{ cell, cause }] : [];
  });
}

/** Runs a notebook on both engines. Gives what is wrong, and the notebook as the site would show it. */
export async function examine(
  notebook: Notebook,
  { path, file }: Source,
  timeout: number,
): Promise<{ findings: string[]; warnings: string[]; executed: Notebook }> {
  const job = jobOf(notebook, dirname(path), {
    engine: runtimeEngine,
    timeout,
    allowErrors: false,
  });
  if (job.cells.length === 0) return { findings: [], warnings: [], executed: notebook };
  const site = await runtimeEngine(job);
  // tslab goes on past a failure, so that one check finds the type errors of every cell.
  const cells = job.cells.map((cell) => ({ ...cell, mayFail: true }));
  const tslab = await tslabEngine({ ...job, cells });

  const indices = notebook.cells.flatMap((cell, index) => (isExecuted(cell) ? [index] : []));
  const findings = [
    ...againstTslab(site, tslab),
    ...(site.failure ? [site.failure] : []),
    ...(formatOf(path) === "md" ? [] : againstStored(site, notebook)),
  ]
    .sort((p, q) => p.cell - q.cell)
    .map(({ cell, line, cause }) => `${placeOf(file, indices[cell], line)}: ${cause}`);
  const executed = withOutputs(notebook, site.outputs);
  return {
    findings: [...findings, ...(site.failure ? [] : faultsOf(executed, file))],
    warnings: site.failure ? [] : warningsOf(site, executed, file),
    executed,
  };
}
