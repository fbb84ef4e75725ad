// Seeded puzzles, links and printed lists. They know only the rules, and share no code with the product.
// tests/data/released records what came of these very cases, so a new option or value does not belong here.

const LETTERS = "ABCDEFGH";

/** The same seed gives the same choices on every machine. */
export function dice(seed) {
  let state = seed;
  const below = (count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
  return { below, pick: (choices) => choices[below(choices.length)], oneIn: (count) => below(count) === 0 };
}

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

function towersOf(disks, pegs, pegOf) {
  const towers = times(pegs, () => []);
  for (let disk = disks; disk > 0; disk--) towers[pegOf(disk)].push(disk);
  return towers;
}

/** The options of a puzzle, and the position that it starts from. */
export function somePuzzle({ below, pick, oneIn }) {
  const pegs = pick([3, 3, 3, 3, 4, 4, 5, 8]);
  const disks = pick([1, 2, 3, 3, 4, 4, 5, 6, 12, 31, 64]);
  const options = { disks: String(disks) };
  if (pegs > 3) options.pegs = String(pegs);
  else if (oneIn(3)) options.rules = pick(["cyclic", "adjacent"]);
  const arrange = (side) => {
    const peg = below(pegs);
    const isTower = oneIn(2);
    const towers = towersOf(disks, pegs, () => (isTower ? peg : below(pegs)));
    options[side] = isTower ? LETTERS[peg] : towers.join("/");
    return towers;
  };
  const towers = oneIn(3) ? arrange("start") : towersOf(disks, pegs, () => 0);
  if (oneIn(3)) arrange("goal");
  return { options, towers };
}

/** Legal moves from `towers`, as pairs of peg letters. */
export function someMoves({ pick }, { options, towers }, count) {
  const stacks = structuredClone(towers);
  const allowed = { cyclic: "AB BC CA", adjacent: "AB BA BC CB" }[options.rules];
  const top = (peg) => stacks[peg].at(-1) ?? Number.POSITIVE_INFINITY;
  const pairs = stacks.flatMap((_, from) => stacks.map((_, to) => [from, to, LETTERS[from] + LETTERS[to]]));
  return times(count, () => {
    const [from, to, name] = pick(pairs.filter(([a, b, pair]) => top(a) < top(b) && (allowed?.includes(pair) ?? true)));
    stacks[to].push(stacks[from].pop());
    return name;
  });
}

const CHOICES = {
  move: ["0", "1", "2", "5", "100", "1,000"],
  step: ["1", "2", "3", "7"],
  assisted: ["1", "", "off"],
  controls: ["full", "hand", "hand", "watch", "none"],
  panel: ["none", "recursion", "moves", "map", "check"],
  code: ["python", "c", "C ", "java", "smalltalk"],
  labels: ["numbers", "letters"],
  theme: ["auto", " Dark"],
  speed: [".25", "8", "1E+18", "5."],
};
const DAMAGE = {
  disks: ["0", "65", "2.5", "four"],
  pegs: ["2", "9"],
  rules: ["spiral", "cyclic"],
  start: ["3//1", "2,1/1/", "1,2//", "H", "top", "//", "2/1", "99//"],
  goal: ["D", "1///"],
  played: ["AC.AC", "AB.A", "BA", "AA", "AH", "99999999999999999999999999999999999"],
  move: ["-1", "x"],
  step: ["999", "1.5"],
  assisted: ["maybe"],
  controls: ["hand."],
  panel: ["code"],
  code: ["cobol"],
  labels: [""],
  theme: ["pink"],
  speed: ["0.2", "2e30", "fast", ""],
};

/** One option with a value that is mostly refused. */
export function someDamage({ pick }) {
  const name = pick(Object.keys(DAMAGE));
  return { [name]: pick(DAMAGE[name]) };
}

/** One option that may be set while a game is under way. */
export function someChange({ pick }) {
  const name = pick(Object.keys(CHOICES));
  return { [name]: pick(CHOICES[name]) };
}

/** The options of a link, a fifth of them damaged. */
export function someLink(random) {
  const puzzle = somePuzzle(random);
  const played = [...someMoves(random, puzzle, random.pick([0, 0, 1, 3, 9])), ...(random.oneIn(4) ? [2] : [])];
  return Object.assign(
    { ...puzzle.options, ...(played.length ? { played: played.join(".") } : {}) },
    ...times(random.below(4), () => someChange(random)),
    random.oneIn(5) ? someDamage(random) : {},
  );
}

const WORDINGS = [
  ["Move disk {d} from {f} to {t}\n", "A B C"],
  ["Step {i}: move disk {d} from rod {f} to rod {t}\r\n", "A B C"],
  ["{f} -> {t}\n", "A B C"],
  ["{f} {t}\n", "1 2 3"],
  ["{d} {f} {t}\n", "0 1 2"],
  ["({f}, {t}), ", "1 2 3"],
  ['{"to": "{t}", "disk": {d}, "from": "{f}"}\n', "left middle right"],
  ["Mover disco {d} de {f} a {t}\n", "origen auxiliar destino"],
  ["Disk {d} to {t}\n", "X Y Z"],
  ["Disk {d}: {f} => {t}\n", "Home Shed Away"],
  ["把第{d}个盘子从{f}移到{t}\n", "A B C"],
  ["Swap between {f} and {t}\n", "A B C"],
];
const ORDERS = ["012", "021", "102", "120", "201", "210"];

/** What a student's recursion printed, with or without slips and damage, and options to check it against. */
export function someList({ below, pick, oneIn }) {
  const slipped = (right, wrong) => (oneIn(7) ? pick(wrong) : right);
  const [first, second, printed] = [slipped("021", ORDERS), slipped("210", ORDERS), slipped("012", ORDERS)];
  const [callsBefore, stop, disks] = [slipped(1, [0, 2]), slipped(0, [-1, 1]), 2 + below(4)];
  const moves = [];
  const hanoi = (n, pegs) => {
    if (n === stop) return;
    const lines = [first, second].map(
      (order) => () =>
        hanoi(
          n - 1,
          [...order].map((role) => pegs[role]),
        ),
    );
    lines.splice(callsBefore, 0, () => moves.push([n, pegs[printed[0]], pegs[printed[1]]]));
    for (const line of lines) line();
  };
  hanoi(disks, slipped([0, 2, 1], [[0, 1, 2]]));
  if (oneIn(8)) moves.unshift([1, 0, 1], [1, 1, 0]);
  const [wording, names] = pick(WORDINGS);
  const lines = moves.map(([d, from, to], index) => {
    const fields = { d, f: names.split(" ")[from], t: names.split(" ")[to], i: index + 1 };
    return wording.replace(/\{(\w)\}/g, (_, field) => fields[field]);
  });
  const at = below(lines.length);
  if (oneIn(4)) lines.splice(at, 1, ...pick([[], [`${lines[at].slice(0, -4)}\n`], [lines[at], lines[at]]]));
  const text = pick(["", "", "Towers of Hanoi\n", "How many disks? "]) + lines.join("") + pick(["", "\nDone!\n"]);
  return { text, options: pick([{}, {}, { disks }, { disks, goal: "C" }, { rules: "adjacent" }, { pegs: 4 }]) };
}
