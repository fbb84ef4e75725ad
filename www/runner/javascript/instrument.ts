/** Rewrites a program so that it tells the tracer what it does. Every piece of it stays on its line. */

import { type AnyNode, type Function as FunctionNode, type Node, type Pattern, type Program, parse } from "acorn";
import { fullAncestor } from "acorn-walk";
import MagicString from "magic-string";

/** The names that the rewritten program has for the tracer, and for the call that it is in. */
const TRACER = "$hanoi";
const FRAME = "$frame";

const HOLDS_STATEMENTS = ["Program", "BlockStatement", "SwitchCase", "StaticBlock"];
/** These do nothing of their own. */
const NO_STEP = ["BlockStatement", "EmptyStatement", "FunctionDeclaration", "TryStatement", "ImportDeclaration"];

const lineOf = (node: Node): number => node.loc?.start.line ?? 0;
const isFunction = (node: AnyNode): node is AnyNode & FunctionNode => node.type.includes("Function");
const isStatement = ({ type }: Node): boolean => /(Statement|Declaration)$/.test(type);

/** Gives the text of a function that takes the tracer. Throws acorn's `SyntaxError`, which has a `loc`. */
export function instrument(given: string, call?: string): string {
  // That is legal only at the very start of a file.
  const source = given.replace(/^#!/, "//");
  const program = parsed(source);
  const rewriter = new Rewriter(source);
  // Inner nodes come first, so that what is put round a node also goes round what was put round its parts.
  fullAncestor(program, (node, _, ancestors) => rewriter.visit(node, ancestors.slice(0, -1)));
  const setCall = call ? `${TRACER}.task=()=>(${call.replace(/\s/g, " ")});` : "";
  rewriter.text.appendLeft(afterDirectives(program.body, 0), `;${setCall}const ${FRAME}=${TRACER}.program;`);
  return `(${rewriter.awaitsAtTop ? "async " : ""}function(${TRACER}){${rewriter.text}\n})`;
}

/** As Node does, this takes it for a module only if it is no script. */
function parsed(source: string): Program {
  const options = { ecmaVersion: "latest", locations: true, preserveParens: true } as const;
  try {
    return parse(source, { ...options, allowReturnOutsideFunction: true });
  } catch (asScript) {
    try {
      return parse(source, { ...options, sourceType: "module" });
    } catch (asModule) {
      const [script, module] = [asScript, asModule] as { pos: number }[];
      throw (module?.pos ?? 0) > (script?.pos ?? 0) ? asModule : asScript;
    }
  }
}

/** `"use strict"` must stay first. */
function afterDirectives(body: AnyNode[], otherwise: number): number {
  return body.findLast((node) => node.type === "ExpressionStatement" && node.directive)?.end ?? otherwise;
}

function namesIn(pattern: Pattern | null): string[] {
  switch (pattern?.type) {
    case "Identifier":
      return [pattern.name];
    case "AssignmentPattern":
      return namesIn(pattern.left);
    case "RestElement":
      return namesIn(pattern.argument);
    case "ArrayPattern":
      return pattern.elements.flatMap(namesIn);
    case "ObjectPattern":
      return pattern.properties.flatMap((each) => namesIn(each.type === "Property" ? each.value : each));
    default:
      return [];
  }
}

function nameOf(node: FunctionNode, parent?: AnyNode): string {
  const named = parent && ("key" in parent ? parent.key : "left" in parent ? parent.left : "id" in parent && parent.id);
  const name = node.id ?? (named && named.type === "MemberExpression" ? named.property : named);
  return name && "name" in name ? name.name : "(anonymous)";
}

class Rewriter {
  readonly text: MagicString;
  awaitsAtTop = false;

  constructor(private readonly source: string) {
    this.text = new MagicString(source);
  }

  visit(node: AnyNode, ancestors: AnyNode[]): void {
    const parent = ancestors.at(-1);
    if (isFunction(node)) this.traceFunction(node, parent);
    else if (node.type === "CallExpression" || node.type === "NewExpression") this.noteLineOfCall(node, ancestors);
    else if (node.type === "ReturnStatement" && node.argument) this.wrap(node.argument, ` ${FRAME}.value=(`, ")");
    else if (node.type === "CatchClause") this.text.appendLeft(node.body.start + 1, `${TRACER}.caught();`);
    else if (node.type === "YieldExpression" || node.type === "AwaitExpression") this.traceSuspension(node);
    else if (/^(Import|Export).*Declaration$/.test(node.type)) this.asCommonJs(node);
    const awaits = node.type === "AwaitExpression" || (node.type === "ForOfStatement" && node.await);
    this.awaitsAtTop ||= awaits && !ancestors.some(isFunction);
    if (parent && isStatement(node)) this.traceStatement(node, parent);
  }

  private wrap({ start, end }: Node, before: string, after: string): void {
    this.text.prependRight(start, before).appendLeft(end, after);
  }

  private traceStatement(node: AnyNode, parent: AnyNode): void {
    const isDirective = node.type === "ExpressionStatement" && node.directive;
    // Nothing may be put before the `let` in `for (let …)`, or between a label and its loop.
    const isPart = node.type.endsWith("Declaration")
      ? !HOLDS_STATEMENTS.includes(parent.type)
      : parent.type === "LabeledStatement";
    if (isDirective || isPart || NO_STEP.includes(node.type) || node.type.startsWith("Export")) return;
    const step = `${TRACER}.line(${FRAME},${lineOf(node)});`;
    if (HOLDS_STATEMENTS.includes(parent.type)) this.wrap(node, step, node.type.endsWith("Declaration") ? ";" : "");
    else this.wrap(node, `{${step}`, "}");
  }

  private traceFunction(node: FunctionNode, parent?: AnyNode): void {
    const { body } = node;
    const names = node.params.flatMap(namesIn);
    const facts = [JSON.stringify(nameOf(node, parent)), lineOf(node), JSON.stringify(names), `[${names}]`];
    const enter = `;const ${FRAME}=${TRACER}.call(${facts});try{`;
    const leave = `}catch($error){throw ${TRACER}.raise(${FRAME},$error,${node.async})}finally{${TRACER}.leave(${FRAME})}`;
    if (body.type === "BlockStatement") {
      this.text.prependLeft(afterDirectives(body.body, body.start + 1), enter).appendLeft(body.end - 1, leave);
    } else {
      this.wrap(body, `{${enter}${TRACER}.line(${FRAME},${lineOf(body)});return ${FRAME}.value=(`, `)${leave}}`);
    }
  }

  /** In a statement of several lines, a call says which is its own. An empty spread does so after the real arguments. */
  private noteLineOfCall(node: AnyNode & { arguments: Node[]; callee: Node }, ancestors: AnyNode[]): void {
    const statement = ancestors.findLast(isStatement);
    if (statement?.loc?.start.line === statement?.loc?.end.line || node.callee.end === node.end) return;
    const last = node.arguments.at(-1);
    this.text.appendLeft(last?.end ?? node.end - 1, `${last ? "," : ""}...${TRACER}.at(${node.callee.loc?.end.line})`);
  }

  private traceSuspension(node: AnyNode & { argument?: Node | null; delegate?: boolean }): void {
    const { argument, delegate } = node;
    if (argument) this.wrap(argument, ` ${TRACER}.${delegate ? "delegate" : "suspend"}(${FRAME},`, ")");
    else this.text.appendLeft(node.end, ` ${TRACER}.suspend(${FRAME})`);
    this.wrap(node, ` ${TRACER}.resume(${FRAME},`, ")");
  }

  /** Nothing imports the program, so its exports can go. */
  private asCommonJs(node: AnyNode): void {
    const replace = (end: number, text: string): void => {
      this.text.update(node.start, end, text + this.source.slice(node.start, end).replace(/[^\n]/g, ""));
    };
    if (node.type === "ImportDeclaration") {
      const module = `require(${node.source.raw})`;
      const constants = node.specifiers.map((each) => {
        const member = each.type === "ImportSpecifier" && "name" in each.imported ? `.${each.imported.name}` : "";
        return `const ${each.local.name}=${module}${member};`;
      });
      replace(node.end, `${TRACER}.line(${FRAME},${lineOf(node)});${module};${constants.join("")}`);
    } else if ("declaration" in node && node.declaration) {
      const hasName =
        node.declaration.type === "VariableDeclaration" || ("id" in node.declaration && node.declaration.id);
      replace(node.declaration.start, hasName ? ";" : ";module.exports=");
    } else {
      replace(node.end, ";");
    }
  }
}
