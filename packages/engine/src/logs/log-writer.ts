import { stripVTControlCharacters } from "node:util";
import type { AttemptLog, Clock, LogStream } from "@belfry/model";
import type { Masker } from "@belfry/template";
import type { LogTape } from "./log-tape.ts";
import { TerminalLines, tidyLines } from "./terminal-lines.ts";

/** How much of the latest output is remembered for a failure's reason. */
const RECENT_CHARACTERS = 4096;

/** An attempt's log. Secrets are masked before anything is split, kept or shown. */
export class LogWriter implements AttemptLog {
  isClosed = false;
  private streams: Map<LogStream, { masking: ReturnType<Masker["stream"]>; lines: TerminalLines }> | undefined;
  private recent = "";

  constructor(
    readonly runSeq: number,
    readonly tape: LogTape,
    private masker: Masker,
    private readonly clock: Clock,
    private readonly onWrite: (writer: LogWriter) => void,
  ) {}

  get hasPrinted(): boolean {
    return this.recent !== "";
  }

  get unfinished(): string {
    return (
      [...(this.streams?.values() ?? [])].map(({ lines }) => lines.unfinished).findLast((line) => line !== "") ?? ""
    );
  }

  write(stream: LogStream, text: string): void {
    if (this.isClosed) return;
    this.streams ??= new Map();
    const state = this.streams.get(stream) ?? { masking: this.masker.stream(), lines: new TerminalLines() };
    this.streams.set(stream, state);
    this.keep(stream, state.lines.push(state.masking.push(text)));
    this.onWrite(this);
  }

  note(text: string): void {
    if (this.isClosed) return;
    this.tape.append(this.clock.now(), "belfry", tidyLines(this.masker.mask(text)));
    this.onWrite(this);
  }

  /** A stream's earlier masking stays in front, since it may be holding the start of a secret. */
  maskFromNowOn(values: readonly string[]): void {
    this.masker = this.masker.with(values);
    for (const state of this.streams?.values() ?? []) {
      const [first, second] = [state.masking, this.masker.stream()];
      state.masking = {
        push: (text) => second.push(first.push(text)),
        end: () => second.push(first.end()) + second.end(),
      };
    }
  }

  /** It is asked for once the output is over, so a last line without a newline counts. */
  lastLines(count: number): string[] {
    this.endStreams();
    const lines = stripVTControlCharacters(this.recent).split("\n");
    return lines.filter((line) => line.trim() !== "").slice(-count);
  }

  close(): void {
    this.endStreams();
    this.isClosed = true;
  }

  private endStreams(): void {
    for (const [stream, { masking, lines }] of this.streams ?? []) {
      this.keep(stream, lines.push(masking.end()));
      this.keep(stream, lines.end());
    }
    this.streams = undefined;
  }

  private keep(stream: LogStream, blocks: readonly string[]): void {
    for (const lines of blocks) {
      this.tape.append(this.clock.now(), stream, lines);
      this.recent = (lines.length < RECENT_CHARACTERS ? `${this.recent}\n${lines}` : lines).slice(-RECENT_CHARACTERS);
    }
  }
}
