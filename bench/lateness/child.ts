import { fork } from "node:child_process";
import { once } from "node:events";

/** Starts a script that calls `answerParent`, and waits until it is ready. */
export async function startChild<Question, Answer>(script: URL, args: string[] = []) {
  const child = fork(script, args);
  const exited = once(child, "exit");
  const nextMessage = async () => {
    const died = exited.then(() => Promise.reject(new Error(`${script.pathname} ended before it answered.`)));
    const [message] = await Promise.race([once(child, "message"), died]);
    return message;
  };
  await nextMessage();
  return {
    ask(question: Question): Promise<Answer> {
      child.send({ question });
      return nextMessage().then(({ answer }) => answer);
    },
    async stop(): Promise<void> {
      child.kill();
      await exited;
    },
  };
}

export function answerParent<Question, Answer>(answer: (question: Question) => Answer | Promise<Answer>): void {
  process.on("message", async ({ question }: { question: Question }) => {
    process.send?.({ answer: await answer(question) });
  });
  process.on("disconnect", () => process.exit());
  process.send?.("ready");
}
