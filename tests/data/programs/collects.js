"use strict"
const solve = (n, from, to, via) =>
  n === 0 ? [] : [
    ...solve(n - 1, from, via, to),
    [from, to],
    ...solve(n - 1, via, to, from),
  ]
const n = Number(require("fs").readFileSync(0, "utf8"))
const moves = solve(n, "A", "C", "B")
console.log(moves)
console.log(moves.map(([from, to]) => ({ from, to })), new Map([[n, new Set([1])]]), -0, 2n ** 64n)
console.log("%d moves for %s", moves.length, `${n} disks`, [undefined, null, [[[["deep"]]]]])
if (require.main === module) console.log(Array.from({ length: 120 }, (_, index) => index))
module.exports = { solve }
