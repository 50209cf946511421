/** A cache that keeps what was used since the turn before last, so an idle server holds nothing. */
export class Recent<Key, Value> {
  private young = new Map<Key, Value>();
  private old = new Map<Key, Value>();

  get(key: Key): Value | undefined {
    const young = this.young.get(key);
    if (young !== undefined) return young;
    const old = this.old.get(key);
    if (old !== undefined) this.young.set(key, old);
    return old;
  }

  set(key: Key, value: Value): Value {
    this.young.set(key, value);
    return value;
  }

  delete(key: Key): void {
    this.young.delete(key);
    this.old.delete(key);
  }

  turn(): void {
    this.old = this.young;
    this.young = new Map();
  }
}
