import { useMutation } from "@tanstack/react-query";
import { Copy } from "lucide-react";
import { IconButton } from "./buttons.tsx";
import { toast } from "./toasts.tsx";

/** Browsers keep the clipboard from pages on plain HTTP. There, a click selects the text. */
export function Copyable({ noun, text }: { noun: string; text: string }) {
  const copy = useMutation({
    mutationFn: () => navigator.clipboard.writeText(text),
    onSuccess: () => toast(`The ${noun} is copied.`),
    meta: { awaitsSocket: true },
  });
  return (
    <div className="copyable">
      <pre className="code">{text}</pre>
      {isSecureContext && <IconButton icon={Copy} label={`Copy the ${noun}`} onClick={() => copy.mutate()} />}
    </div>
  );
}
