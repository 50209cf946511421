import { useMutation } from "@tanstack/react-query";
import { FileUp, FolderUp } from "lucide-react";
import { type ComponentProps, type DragEvent, useRef, useState } from "react";
import { keyOf } from "../frame/root-route.ts";
import { Button } from "../ui/buttons.tsx";
import { SelectField, TextField } from "../ui/field.tsx";
import { droppedIn, FORMATS, type Picked, pickedIn, readPicked, type Upload } from "./upload.ts";

interface PickerProps extends ComponentProps<typeof Button> {
  isForFolder?: boolean;
  onPicked(picked: Picked): void;
}

function Picker({ isForFolder, onPicked, ...button }: PickerProps) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        multiple
        hidden
        {...(isForFolder && { webkitdirectory: "" })}
        onChange={({ target }) => {
          onPicked(pickedIn(target.files));
          target.value = "";
        }}
      />
    </>
  );
}

interface ImportFormProps {
  pasted: string;
  onPaste(text: string): void;
  /** What the server could not read, and why. */
  refused?: { upload: Upload; error: Error };
  busy: boolean;
  onRead(upload: Upload): void;
}

export function ImportForm({ pasted, onPaste, refused, busy, onRead }: ImportFormProps) {
  const [isDraggedOver, setDraggedOver] = useState(false);
  const { mutate: read } = useMutation({
    mutationFn: async (picked: Picked | Promise<Picked>) => readPicked(await picked),
    onSuccess: onRead,
    meta: { awaitsSocket: true },
  });

  function takeFiles(event: DragEvent) {
    // Dragged text is left to the field.
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    setDraggedOver(event.type === "dragover");
    if (event.type === "drop") read(droppedIn(event.dataTransfer));
  }

  return (
    <form
      className={`card form import-form ${isDraggedOver ? "dragged-over" : ""}`}
      onDragOver={takeFiles}
      onDragLeave={() => setDraggedOver(false)}
      onDrop={takeFiles}
      onSubmit={(event) => {
        event.preventDefault();
        onRead({ content: { text: pasted } });
      }}
    >
      <TextField
        path="text"
        label="The file"
        placeholder="Paste it, or drop it here."
        hint="A crontab or cron.d folder, Hornbill's conf.json, jobscheduler.config, Scheduler.txt, a Node-RED export, or Belfry's YAML or JSON."
        code
        required
        rows={6}
        value={pasted}
        onChange={(event: { target: { value: string } }) => onPaste(event.target.value)}
      />
      {refused && (
        <>
          <p className="callout bad" role="alert">
            {refused.upload.filename && <strong>{refused.upload.filename}: </strong>}
            {refused.error.message}
          </p>
          <SelectField
            path="from"
            label="Read it as"
            options={{ "": "What its content shows", ...FORMATS }}
            value={refused.upload.from ?? ""}
            onChange={({ target }) => onRead({ ...refused.upload, from: keyOf(FORMATS, target.value) })}
          />
        </>
      )}
      <footer>
        <Picker icon={FileUp} onPicked={read}>
          Choose files…
        </Picker>
        <Picker icon={FolderUp} isForFolder onPicked={read}>
          A cron.d folder…
        </Picker>
        <p className="muted" role="status">
          {busy && "Reading…"}
        </p>
        <Button type="submit" look="primary" disabled={busy}>
          Preview
        </Button>
      </footer>
    </form>
  );
}
