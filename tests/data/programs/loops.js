var n = 3, stack = [[n, 1, 3, 2, false]]
outer: while (true) {
  do if (!stack.length) break outer; else var [k, a, c, b, isMove] = stack.pop()
  while (k === 0)
  if (isMove) console.log('Move disk', k, 'from', a, 'to', c)
  else for (const item of [[k - 1, b, c, a], [k, a, c, b, true], [k - 1, a, b, c]]) stack.push(item)
}
;(function () { console.log(arguments.length, typeof this) })(
  1,
  2,
)
console.group("Summary")
console.log({ n, nested: { deeper: { deepest: { gone: true } } }, f() {} }, String.raw`a\b`)
console.groupEnd()
process.exit(0)
console.log("never")
