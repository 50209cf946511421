export function answerParent<Question, Answer>(answer: (question: Question) => Answer | Promise<Answer>): void {
  process.on("message", async ({ question }: { question: Question }) => {
    process.send?.({ answer: await answer(question) });
  });
  process.on("disconnect", () => process.exit());
  process.send?.("ready");
}
