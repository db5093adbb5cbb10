/** A fault in what the user gave us. Its message is shown as it is, with no stack trace. */
export class InputError extends Error {
  override readonly name = "InputError";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

const CAUSES: Record<string, string> = {
  ENOENT: "no such file or folder",
  ENOTDIR: "no such file or folder",
  EISDIR: "this is a folder, not a file",
  EACCES: "permission denied",
  EPERM: "permission denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "the file has reached the largest size allowed here",
};

export function errorCode(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}

/** A fault of the file or the disk as an `InputError` that names the file. A bug of ours stays what it is. */
export function inFile(path: string, error: unknown): unknown {
  const isTheFiles = error instanceof InputError || /^(E[A-Z]+|Z_\w+)$/.test(errorCode(error));
  if (!isTheFiles || messageOf(error).startsWith(`${path}: `)) return error;
  return new InputError(`${path}: ${CAUSES[errorCode(error)] ?? messageOf(error)}`, { cause: error });
}

export async function withFile<Result>(path: string, work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw inFile(path, error);
  }
}
