// The page of one solution: its editor, and its report. Each has a document of its own.

import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type CheckState, core } from "../shell/core.ts";
import { useDocument } from "../shell/document/address.ts";
import { documentAt, type Form } from "../shell/document/document.ts";
import { LATE } from "../shell/late.ts";
import { address, go } from "../shell/route.ts";
import { t } from "../shell/words.ts";
import { Task } from "../shell/work.ts";
import { Button } from "../ui/Button.tsx";
import { History } from "../ui/History.tsx";
import { Menu } from "../ui/Menu.tsx";
import { OpenFile } from "../ui/OpenFile.tsx";
import { Fold } from "../ui/parts.tsx";
import { Checker } from "./Checker.ts";
import type { EditorProps } from "./Editor.tsx";
import { LateEditor } from "./LateEditor.tsx";
import { type Page, pageOf, pathOf, taskFor } from "./languages.ts";
import { type Edit, Outcome } from "./Outcome.tsx";
import { Statement, useStatement } from "./Statement.tsx";
import { hasSamples, rightSample, wrongSample } from "./samples.ts";
import { startingCode } from "./starting.ts";
import { isAssignment } from "./task.ts";
import { filesOf, isClass } from "./teacher/files.ts";
import { marking } from "./teacher/marking.ts";
import { CLANG_MEGABYTES, Working } from "./Working.tsx";

const formOf = (page: Page): Form<CheckState> => ({
  read: core.checkFromLink,
  write: core.checkToLink,
  fresh: () => ({ code: startingCode(page) }),
  describe: ({ code }) => code,
});

/** Each page keeps its report while the user is in another. */
const checkers = new Map<string, Checker>();

function checkerOf(page: Page): Checker {
  const checker = checkers.get(pathOf(page)) ?? new Checker();
  checkers.set(pathOf(page), checker);
  return checker;
}

/** Puts `code` in `page`, whose history keeps what was there. */
function put(code: string, page: Page): void {
  documentAt(pathOf(page), formOf(page)).replace({ code }, "file");
  checkerOf(page).forget();
}

export function Solution({ page, tabs }: { page: Page; tabs: ComponentChildren }) {
  const { task, language } = page;
  const path = pathOf(page);
  const state = useDocument(path, formOf(page));
  const { code } = state.value;
  const checker = checkerOf(page);
  useEffect(() => () => checker.stop(), [checker]);
  const loaded = useStatement(isAssignment(task) ? task : undefined);
  const panel = useRef<HTMLElement>(null);
  const [fixed, setFixed] = useState<{ code: string; line: number }>();
  const opening = useRef<ReturnType<typeof open> | undefined>(undefined);

  // Code runs only from here: on a tap, and never because a link was opened.
  async function check(input?: string | null) {
    if (opening.current) {
      // The tap was meant for the file, which may belong to another page.
      const file = await opening.current;
      if (file) checkerOf(file.own).check(file.own, file.code);
      return;
    }
    const { code } = state.value;
    const checking = checker.check(page, code, input ?? undefined);
    if ((panel.current?.getBoundingClientRect().top ?? 0) > innerHeight / 2)
      panel.current?.scrollIntoView({ behavior: "smooth" });
    const own = await checking;
    if (!own) return;
    put(code, own);
    go(address(pathOf(own)));
    checkerOf(own).check(own, code);
  }

  function applyFix(edits: Edit[]) {
    const mend = (text: string, index: number) => {
      const edit = edits.find(({ line }) => line === index + 1);
      return edit ? edit.after || [] : text;
    };
    const mended = code.split("\n").flatMap(mend).join("\n");
    state.replace({ code: mended }, "fix");
    setFixed({ code: mended, line: edits[0]?.line ?? 1 });
    const verdict = checker.result.peek()?.verdict;
    check(verdict?.kind === "checked" ? verdict.input : undefined);
  }

  async function open(text: string, name: string) {
    const worker = new Task(LATE);
    const found = await worker
      .run("recogniseFile", name, text.replace(/\r\n?/g, "\n"))
      .finally(() => worker.stop());
    const own = pageOf(found, page);
    if (own) put(found.code, own);
    const to = pathOf({ task: taskFor(found, task), language: found.language });
    if (to !== path) go(address(to));
    return own && { own, code: found.code };
  }

  function openClass(given: DataTransfer | FileList): boolean {
    if (!isClass(given)) return false;
    marking.check(task, filesOf(given));
    go(address(pathOf({ task, language: "teach" })));
    return true;
  }

  function use(code: string) {
    state.replace({ code }, "example");
    checker.forget();
  }

  const samples = [
    {
      label: t("web-check-wrong"),
      hint: t("web-check-wrong-hint"),
      run: () => use(wrongSample(page)),
    },
    {
      label: t("web-check-right"),
      hint: t("web-check-right-hint"),
      run: () => use(rightSample(page)),
    },
    {
      label: t("web-check-start"),
      hint: t("web-check-start-hint"),
      run: () => use(startingCode(page)),
    },
  ].slice(hasSamples(page) ? 0 : -1);

  const result = checker.result.value;
  const isIdle = !result && !checker.busy.value;
  const statement = <Statement task={task} loaded={loaded} />;
  const fault = result?.code === code && result.verdict?.line;
  const mark: EditorProps["mark"] = fault
    ? { line: fault, kind: "fault" }
    : fixed?.code === code
      ? { line: fixed.line, kind: "fixed" }
      : undefined;
  return (
    <>
      <section class="card check-code" aria-label={t("web-check-code")}>
        {tabs}
        <LateEditor
          language={language}
          code={code}
          mark={mark}
          onChange={(code) => state.edit({ code })}
          onRun={() => check()}
        />
        <div class="row">
          <Menu label={t("web-examples")} items={samples} />
          <OpenFile onOpen={open} intercept={openClass} opening={opening} compact />
          <History of={state} />
          <Button kind="primary" class="far" icon="play" onClick={() => check()}>
            {t("web-check-run")}
          </Button>
        </div>
      </section>
      <section
        class={`card stack check-result ${result?.verdict ? "reported" : isIdle && isAssignment(task) ? "first" : ""}`}
        ref={panel}
        aria-label={t("web-check-result")}
        aria-busy={checker.busy.value}
      >
        <Working job={checker} />
        <p class="unseen" role="status">
          {result?.verdict && !checker.busy.value && t("web-check-done")}
        </p>
        {result && (
          <Outcome
            extension={language}
            result={result}
            isCurrent={result.code === code}
            onFix={applyFix}
          />
        )}
        {isIdle && isAssignment(task) && statement}
        {isIdle && (
          <Introduction
            page={page}
            onTry={() => {
              use(wrongSample(page));
              check();
            }}
          />
        )}
        {isIdle && !isAssignment(task) && statement}
        {result && !checker.busy.value && <Fold title={t("web-check-task")}>{statement}</Fold>}
      </section>
    </>
  );
}

function Introduction({ page, onTry }: { page: Page; onTry(): void }) {
  const { task, language } = page;
  return (
    <div class="stack introduction">
      {!isAssignment(task) && (
        <>
          <h2>{t("web-check-intro")}</h2>
          <ol>
            <li>{t("web-check-intro-cases")}</li>
            <li>{t("web-check-intro-shrink")}</li>
            <li>{t("web-check-intro-fix")}</li>
          </ol>
          <div class="row">
            {hasSamples(page) && <Button onClick={onTry}>{t("web-check-try")}</Button>}
            <Button href={address(pathOf({ task, language: "teach" }))}>{t("web-teacher")}</Button>
          </div>
        </>
      )}
      <p class="hint">{t("web-check-intro-private", { language, megabytes: CLANG_MEGABYTES })}</p>
    </div>
  );
}
