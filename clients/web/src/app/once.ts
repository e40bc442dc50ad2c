const answers = new Map<string, Promise<unknown>>();

/** Asks once for what never changes, but again after a failure. */
export function once<Value>(key: string, ask: () => Promise<Value>): Promise<Value> {
  const known = answers.get(key);
  if (known) return known as Promise<Value>;
  const answer = ask();
  answers.set(key, answer);
  answer.catch(() => answers.delete(key));
  return answer;
}
