// The app's Python files come as a tar, which this unpacks several times faster than Pyodide's unpackArchive does.

const BLOCK = 512;

export function unpack(tar, FS, folder) {
  const bytes = new Uint8Array(tar);
  const field = (start, length) => new TextDecoder().decode(bytes.subarray(start, start + length)).split("\0")[0];
  for (let at = 0; bytes[at]; ) {
    const path = [folder, field(at + 345, 155), field(at, 100)].filter(Boolean).join("/");
    const size = parseInt(field(at + 124, 12), 8);
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, bytes.subarray(at + BLOCK, at + BLOCK + size), { canOwn: true });
    at += BLOCK + Math.ceil(size / BLOCK) * BLOCK;
  }
}
