import jsep from "jsep";

/** Halves go to the even neighbour, as in C. */
const round = (value: number) => (Math.abs(value % 1) === 0.5 ? 2 * Math.round(value / 2) : Math.round(value));

const { floor, ceil, sqrt, pow, sin, cos, tan, asin, acos, atan, abs, max, min } = Math;
const FUNCTIONS = new Map<string, (...values: number[]) => number>(
  Object.entries({
    ...{ round, floor, ceil, sqrt, pow, sin, cos, tan, asin, acos, atan, abs, max, min },
    sign: (value: number) => (value < 0 ? -1 : 1),
  }),
);
const CONSTANTS = new Map(Object.entries({ pi: Math.PI, e: Math.E }));
const OPERATORS: Record<string, (a: number, b: number) => number | boolean> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  // esmini takes C's `remainder`, so 7 % 4 is -1.
  "%": (a, b) => a - b * round(a / b),
  "**": pow,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
  "==": (a, b) => a === b,
  "!=": (a, b) => a !== b,
  "&&": (a, b) => Boolean(a && b),
  "||": (a, b) => Boolean(a || b),
};

/** NaN if any part of it is not a number. */
function numberOf(expression: jsep.Expression): number {
  const node = expression as jsep.CoreExpression;
  switch (node.type) {
    case "Literal":
      return typeof node.value === "number" ? node.value : Number.NaN;
    case "Identifier":
      return CONSTANTS.get(node.name) ?? Number.NaN;
    case "UnaryExpression": {
      const value = numberOf(node.argument);
      if (node.operator === "!") return Number.isNaN(value) ? value : Number(!value);
      return node.operator === "-" ? -value : value;
    }
    case "BinaryExpression": {
      const [left, right] = [numberOf(node.left), numberOf(node.right)];
      return Number.isNaN(left + right) ? Number.NaN : Number(OPERATORS[node.operator]?.(left, right));
    }
    case "CallExpression":
      return FUNCTIONS.get(String(node.callee.name))?.(...node.arguments.map(numberOf)) ?? Number.NaN;
    default:
      return Number.NaN;
  }
}

const LOGICAL_OPERATORS: Record<string, string> = { not: "!", and: "&&", or: "||" };

/**
 * How esmini evaluates the inside of `${…}`, once its parameters are filled in: a number with six decimals, or else
 * the texts between each ` + `, joined.
 */
export function evaluate(expression: string): string {
  try {
    const value = numberOf(jsep(expression.replace(/\b(not|and|or)\b/g, (word) => LOGICAL_OPERATORS[word]!)));
    if (!Number.isNaN(value)) return value.toFixed(6);
  } catch {
    // Anything that does not parse as arithmetic is text.
  }
  return expression.replace(/\s+\+\s+/g, "").trim();
}
