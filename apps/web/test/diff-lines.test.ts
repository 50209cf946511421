import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import DiffLines from "../src/ui/diff-lines.tsx";

const job = { name: "backup", timeout: "1h" };

test.each([
  [
    job,
    { ...job, timeout: "<2h>" },
    "<span>  name: backup</span><del>- timeout: 1h</del><ins>+ timeout: &lt;2h&gt;</ins>",
  ],
  [null, job, "<div><ins>+ name: backup</ins><ins>+ timeout: 1h</ins></div>"],
  [job, job, "Nothing differs."],
])("from %j to %j", (before, after, shown) => {
  expect(renderToStaticMarkup(createElement(DiffLines, { before, after }))).toContain(shown);
});
