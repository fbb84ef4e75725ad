#!/usr/bin/env node
const readline = require("node:readline");

class Peg {
  static count = 0;
  #name;
  disks = [];
  constructor(name) { this.#name = name; }
  get name() { return this.#name }
  give(other) {
    other.disks.push(this.disks.pop());
    process.stdout.write(++Peg.count + ". " + this.name + " -> " + other.name + "\n");
  }
}
class Start extends Peg {
  constructor(name, size = 1) {
    super(name);
    for (var disk = size; disk; disk--) this.disks.push(disk);
  }
}

const rl = readline.createInterface({ input: process.stdin, output: process.stdout });
rl.question("Disks? ", function (answer) {
  const pegs = [new Start("A", +answer), new Peg("B"), new Peg("C")];
  solve(parseInt(answer), ...pegs);
  console.log(pegs);
  rl.close();
});

function solve(n, a, b, c) {
  switch (n) {
    case 0: return
    default:
      solve(n - 1, a, c, b)
      a.give(c)
      solve(n - 1, b, a, c)
  }
}
