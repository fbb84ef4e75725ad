function* moves({ n, pegs: [a, b, c] }) {
  if (!n) return;
  yield* moves({ n: n - 1, pegs: [a, c, b] });
  const reply = yield `${a} -> ${c}`;
  yield* moves({ n: n - 1, pegs: [b, a, c] });
}
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
async function risky() { await pause(1); throw new RangeError("caught below") }

let text = "";
process.stdin.on("data", (chunk) => (text += chunk)).on("end", async () => {
  for (const move of moves({ n: +text, pegs: "ABC" })) {
    await pause(2);
    console.log(move);
  }
  try { await risky() } catch (error) { console.log(error.name) } finally { console.log("done") }
  await risky().catch(({ message }) => console.log(message));
  setTimeout(() => console.log("last"), 20);
  setTimeout(() => console.log("first"), 1);
});
