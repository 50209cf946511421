/** Remembers up to `capacity` answers, then starts afresh: on a hot path that is cheaper than tracking their use. */
export function memoize<Key, Value extends object>(capacity: number, compute: (key: Key) => Value) {
  const answers = new Map<Key, Value>();
  return (key: Key): Value => {
    const known = answers.get(key);
    if (known) return known;
    const answer = compute(key);
    if (answers.size >= capacity) answers.clear();
    answers.set(key, answer);
    return answer;
  };
}
