import { useId } from "react";

interface SegmentsProps<Value extends string> {
  label: string;
  /** The label is left to screen readers. */
  unlabelled?: boolean;
  options: Record<Value, string>;
  value: Value | undefined;
  onChange(value: Value): void;
}

/** One of a few alternatives, side by side. */
export function Segments<Value extends string>({ label, unlabelled, options, value, onChange }: SegmentsProps<Value>) {
  const name = useId();
  return (
    <fieldset className="choice">
      <legend className={unlabelled ? "unseen" : undefined}>{label}</legend>
      <div>
        {(Object.keys(options) as Value[]).map((option) => (
          <label key={option}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {options[option]}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
