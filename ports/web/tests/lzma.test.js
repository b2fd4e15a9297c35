import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { unpacking } from "../page/js/lzma.js";
import { ROOT } from "./server.js";

function pack(contents) {
  const program =
    "import sys, assemble as a; sys.stdout.buffer.write(a.packed(sys.stdin.buffer.read()))";
  return execFileSync("python3", ["-Bc", program], {
    cwd: join(ROOT, "ports/web"),
    input: contents,
  });
}

async function unpack(file, pieceBytes) {
  const pieces = new ReadableStream({
    start(onward) {
      for (let at = 0; at < file.length; at += pieceBytes) {
        onward.enqueue(file.subarray(at, at + pieceBytes));
      }
      onward.close();
    },
  });
  const unpacked = pieces.pipeThrough(unpacking(() => new Error("damaged")));
  return Buffer.from(await new Response(unpacked).arrayBuffer());
}

const read = (path) => readFile(join(ROOT, path));

test("text, noise and runs come back whole, in pieces of any size", async () => {
  const [text, noise] = await Promise.all(["languages/de.po", "fonts/small.png"].map(read));
  for (const contents of [text, noise, Buffer.alloc(70_000), Buffer.from("a"), Buffer.alloc(0)]) {
    const file = pack(contents);
    for (const pieceBytes of [7, 1000, file.length]) {
      assert.ok((await unpack(file, pieceBytes)).equals(contents), `${contents.length} bytes`);
    }
  }
});

test("a file that is cut short, or a server's page in its place, is refused", async () => {
  const file = pack(await read("README.md"));
  for (const length of [0, 10, 20, file.length >> 1]) {
    await assert.rejects(unpack(file.subarray(0, length), 100), /damaged/);
  }
  await assert.rejects(unpack(await read("ports/web/page/index.html"), 100), /damaged/);
});
