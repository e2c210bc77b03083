// The library's WebAssembly, fetched and compiled once for the page and all of its workers.

async function compile(): Promise<WebAssembly.Module> {
  const response = await fetch("tablerules.wasm");
  if (!response.ok) throw new Error(`cannot load tablerules.wasm: status ${response.status}`);
  return WebAssembly.compile(await response.arrayBuffer());
}

export const engine = compile();
