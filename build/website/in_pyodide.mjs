// Runs Python code in the Pyodide that the site ships. Its one argument is JSON; see python.py.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { unpack } from "../../assets/offline/unpack.mjs";

// Print only the message. Node would also print the source line, and Pyodide's source is one line of a megabyte.
process.on("uncaughtException", (error) => {
  console.error(error.message ?? error);
  process.exit(1);
});

const { runtime, mounts, stdlib, tar, code } = JSON.parse(process.argv[2]);
const { loadPyodide } = await import(pathToFileURL(`${runtime}/pyodide.mjs`));
// Leave column numbers out of the bytecode, which makes it much smaller. Tracebacks still have line numbers.
const pyodide = await loadPyodide({ stdLibURL: stdlib, env: { PYTHONNODEBUGRANGES: "1" } });
for (const [inside, outside] of Object.entries(mounts)) pyodide.mountNodeFS(inside, outside);
if (tar) unpack(readFileSync(tar), pyodide.FS, pyodide._api.sitePackages);
pyodide.registerJsModule("flet_js", {});
pyodide.runPython(code);
