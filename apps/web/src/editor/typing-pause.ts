/** The next keystroke aborts a read that begins with this, before it has asked anything. */
export async function typingPause(ms: number, signal: AbortSignal) {
  await new Promise((resolve) => setTimeout(resolve, ms));
  signal.throwIfAborted();
}
