import { useRef } from "preact/hooks";
import { readFile } from "../shell/files.ts";
import { notifyError } from "../shell/notices.ts";
import { t } from "../shell/words.ts";
import { Button } from "./Button.tsx";
import { DropZone } from "./DropZone.tsx";

interface Props<T> {
  /** What it throws is shown to the user. */
  onOpen(text: string, name: string): T | Promise<T>;
  /** While a file is being opened, it holds what `onOpen` will give. */
  opening?: { current: Promise<T | undefined> | undefined };
  /** It is asked first, and answers whether it has taken these files. */
  intercept?(given: DataTransfer | FileList): boolean;
  /** The most bytes of a file. */
  limit?: number;
  label?: string;
  /** Shows only the icon. */
  compact?: boolean;
}

/** A button that opens a text file. While it is shown, a file can also be dropped on the page. */
export function OpenFile<T>(props: Props<T>) {
  const { onOpen, opening, intercept, limit, label = t("web-open"), compact } = props;
  const input = useRef<HTMLInputElement>(null);

  const open = async (given: DataTransfer | FileList) => {
    const file = intercept?.(given) ? undefined : ("files" in given ? given.files : given)[0];
    if (!file) return;
    const opened = readFile(file, limit)
      .then((text) => onOpen(text, file.name))
      .catch((error) => void notifyError(error));
    if (opening) opening.current = opened;
    await opened;
    if (opening?.current === opened) opening.current = undefined;
  };

  return (
    <>
      <Button
        icon="open"
        label={compact ? label : undefined}
        onClick={() => input.current?.click()}
      >
        {!compact && label}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          if (currentTarget.files) open(currentTarget.files);
          currentTarget.value = "";
        }}
      />
      <DropZone onDrop={open} />
    </>
  );
}
