import { InputError } from "../frame/index.js";

export type Comparison = "=" | "!=" | "<" | "<=" | ">" | ">=" | "~" | "!~";

/** `at` counts the filter's characters from 1. With no `comparison`, a test asks for a value that is not false or 0. */
export interface Test {
  kind: "test";
  name: string;
  at: number;
  comparison?: Comparison;
  value: string;
  valueAt: number;
}
export type Filter = Test | { kind: "not"; part: Filter } | { kind: "and" | "or"; parts: Filter[] };

interface Token {
  kind: "word" | "quoted" | "sign" | "end";
  text: string;
  at: number;
}

/** A word takes all that SUMO's ids hold, such as `-123#4_0` and `:J1_2`. Quotes may be a word processor's. */
const TOKEN =
  /\s*(?:(?<sign><=|>=|==|!=|<>|!~|&&|\|\||[=<>~!()≤≥≠])|["“”„](?<quoted>[^"“”„]*)["“”]|['‘’](?<single>[^'‘’]*)['‘’]|(?<word>[^\s=<>~!()≤≥≠&|"'“”„‘’]+))/y;
const SPELLINGS: Record<string, string> = {
  "==": "=",
  "<>": "!=",
  "≠": "!=",
  "≤": "<=",
  "≥": ">=",
  "&&": "and",
  "||": "or",
  "!": "not",
};
const COMPARISONS: readonly Comparison[] = ["=", "!=", "<", "<=", ">", ">=", "~", "!~"];
const UNIT = /^(km\/h|m\/s|s|m)$/;
const LONGEST = 2000;

export const filterFault = (at: number, cause: string): InputError => new InputError(`at character ${at}: ${cause}`);

function tokensOf(text: string): Token[] {
  const tokens: Token[] = [];
  let end = 0;
  while (text.slice(end).trim()) {
    const at = end + text.slice(end).search(/\S/) + 1;
    TOKEN.lastIndex = end;
    const { sign, word, quoted, single } = TOKEN.exec(text)?.groups ?? {};
    const found = sign ?? word ?? quoted ?? single;
    if (found === undefined)
      throw filterFault(at, /[&|]/.test(text[at - 1]!) ? 'write "and" or "or"' : "this quote is not closed");
    if (sign || /^(and|or|not)$/i.test(word ?? ""))
      tokens.push({ kind: "sign", text: SPELLINGS[found] ?? found.toLowerCase(), at });
    else tokens.push({ kind: word ? "word" : "quoted", text: found, at });
    end = TOKEN.lastIndex;
  }
  return [...tokens, { kind: "end", text: "", at: text.trimEnd().length + 1 }];
}

/** `not` binds before `and`, and that before `or`. Nothing in it is ever run as code. */
export function parseFilter(text: string): Filter {
  if (text.length > LONGEST) throw filterFault(LONGEST, `a filter has at most ${LONGEST} characters`);
  const tokens = tokensOf(text).reverse();
  const next = () => tokens.at(-1)!;
  const takes = (sign: string) => next().kind === "sign" && next().text === sign && Boolean(tokens.pop());
  const expected = (what: string) =>
    filterFault(
      next().at,
      `expected ${what}, but ${next().kind === "end" ? "the filter ends" : `found "${next().text}"`}`,
    );
  const word = (what: string) => {
    if (next().kind === "sign" || next().kind === "end") throw expected(what);
    return tokens.pop()!;
  };
  const joined = (kind: "and" | "or", part: () => Filter) => (): Filter => {
    const parts = [part()];
    while (takes(kind)) parts.push(part());
    return parts.length > 1 ? { kind, parts } : parts[0]!;
  };
  const single = (): Filter => {
    if (takes("not")) return { kind: "not", part: single() };
    if (takes("(")) {
      const inner = whole();
      if (!takes(")")) throw expected('")"');
      return inner;
    }
    const { text: name, at } = word("a name");
    const comparison = COMPARISONS.find(takes);
    if (!comparison && next().kind !== "sign" && next().kind !== "end")
      throw expected(`one of ${COMPARISONS.join(" ")}`);
    if (!comparison) return { kind: "test", name, at, value: "", valueAt: at };
    const { text: value, at: valueAt } = word(`a value after "${comparison}"`);
    const unit = next().kind === "word" && UNIT.test(next().text) ? tokens.pop()!.text : "";
    return { kind: "test", name, at, comparison, value: value + unit, valueAt };
  };
  const whole: () => Filter = joined("or", joined("and", single));
  const filter = whole();
  if (next().kind !== "end") throw expected('"and" or "or"');
  return filter;
}

export const testsOf = (filter: Filter): Test[] =>
  filter.kind === "test" ? [filter] : filter.kind === "not" ? testsOf(filter.part) : filter.parts.flatMap(testsOf);
