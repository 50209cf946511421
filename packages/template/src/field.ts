import { type TemplateScope, within } from "@belfry/model";

type Content<T> = { value: T } | { render: (scope: TemplateScope) => T };
type Values<Fields> = {
  [Key in keyof Fields]: Fields[Key] extends Field<infer T> ? T : undefined | ValueOf<Fields[Key]>;
};
type ValueOf<Optional> = Optional extends Field<infer T> ? T : never;

const NO_NAMES: readonly string[] = [];

/**
 * A value that may depend on the run. Whatever is built from fields without templates is worked out at once: its faults
 * are refused when the job is saved, and it costs a run nothing.
 */
export class Field<T> {
  private constructor(
    private readonly content: Content<T>,
    readonly secretNames: readonly string[],
  ) {}

  static fixed<T>(value: T): Field<T> {
    return new Field({ value }, NO_NAMES);
  }

  static rendered<T>(secretNames: readonly string[], render: (scope: TemplateScope) => T): Field<T> {
    return new Field({ render }, secretNames);
  }

  /** Reads the field that stands at `path`. Its faults name that path, now or in a run. */
  static at<T>(path: string, read: () => Field<T>): Field<T> {
    const field = within(path, read);
    if ("value" in field.content) return field;
    return Field.rendered(field.secretNames, (scope) => within(path, () => field.render(scope)));
  }

  static list<T>(fields: readonly Field<T>[]): Field<T[]> {
    const values: T[] = [];
    for (const { content } of fields) if ("value" in content) values.push(content.value);
    if (values.length === fields.length) return Field.fixed(values);
    const secretNames = new Set(fields.flatMap((field) => field.secretNames));
    return Field.rendered([...secretNames], (scope) => fields.map((field) => field.render(scope)));
  }

  static record<Fields extends Record<string, Field<unknown> | undefined>>(fields: Fields): Field<Values<Fields>> {
    const fixed: Record<string, unknown> = {};
    const rendered: [key: string, field: Field<unknown>][] = [];
    for (const key in fields) {
      const field = fields[key];
      if (field && "value" in field.content) fixed[key] = field.content.value;
      else if (field) rendered.push([key, field]);
    }
    if (rendered.length === 0) return Field.fixed(fixed as Values<Fields>);
    return Field.list(rendered.map(([, field]) => field)).map((values) => {
      const record = { ...fixed };
      for (const [index, [key]] of rendered.entries()) record[key] = values[index];
      return record as Values<Fields>;
    });
  }

  map<U>(derive: (value: T) => U): Field<U> {
    if ("value" in this.content) return Field.fixed(derive(this.content.value));
    return Field.rendered(this.secretNames, (scope) => derive(this.render(scope)));
  }

  /** Its value, if no template has a part in it. */
  get constant(): T | undefined {
    return "value" in this.content ? this.content.value : undefined;
  }

  /** Throws a `Refusal` if the run's values do not fit. */
  render(scope: TemplateScope): T {
    return "value" in this.content ? this.content.value : this.content.render(scope);
  }
}
