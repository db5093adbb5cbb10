import { brokerAddress } from "../mqtt/index.js";

/** `USER:PASSWORD@`, after a flag's `=` or a URL's scheme or neither. A Windows drive's colon does not count. */
const CREDENTIALS = /^(?:-[\w-]+=)?(?:[a-z]+:\/\/)?(?![a-z]:[\\/])[^:]*:(?!\/\/)(.+)@/is;

/** Errors repeat what was typed. This gives a function that takes the arguments' passwords out of a message. */
export function passwordMask(typed: readonly string[]): (text: string) => string {
  const passwords = typed.flatMap((word) => CREDENTIALS.exec(word)?.[1] ?? []);
  return (text) => passwords.reduce((masked, password) => masked.replaceAll(`:${password}@`, ":***@"), text);
}

/**
 * Call before the arguments are parsed. A shell splits an unquoted password at its spaces, and the rest of it would be
 * named as a file that is missing.
 */
export function checkBrokerArgument(typed: readonly string[]): void {
  typed.forEach((word, i) => {
    const address = typed[i - 1] === "--mqtt" ? word : /^--mqtt=(.*)/s.exec(word)?.[1];
    if (address) brokerAddress(address);
  });
}
