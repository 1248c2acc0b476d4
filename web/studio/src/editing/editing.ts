import { batch, signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { call, notify, type Document } from "../shell/api";

/** Keeps a document's model, and sends its edits to Go one after the other. */
export class Editing<Model, Edit> {
  readonly model = signal<Model | undefined>(undefined);
  /** Why the text has no model. */
  readonly error = signal<Error | undefined>(undefined);
  #modelText: string | undefined;

  /** The endpoints are `kind/read` and `kind/edit`. */
  constructor(
    readonly doc: Document,
    readonly kind: string,
  ) {}

  /** What every endpoint takes. */
  get file(): { path: string; text: string } {
    return { path: this.doc.path, text: this.doc.text.peek() };
  }

  /** Catches up with a change from elsewhere: an undo, the disk or the text editor. */
  follow(): Promise<void> {
    return this.doc.queue(() => this.#read());
  }

  /**
   * Makes an edit, and says whether it was made; if not, the user has been told why. An edit
   * that depends on the model is given as a function, which runs once those before it are done, and may give none.
   */
  apply(edit: Edit | ((model: Model) => Edit | undefined), options: { merge?: unknown; then?: (model: Model) => unknown } = {}): Promise<boolean> {
    return this.doc.queue(async () => {
      await this.#read();
      const { file } = this;
      const before = this.model.peek();
      if (!before || this.error.peek()) return false;
      try {
        const wanted = edit instanceof Function ? edit(before) : edit;
        if (!wanted) return false;
        const { text, model } = await call<{ text: string; model: Model }>(`${this.kind}/edit`, { ...file, edit: wanted });
        if (this.doc.text.peek() !== file.text) throw new Error("the file changed meanwhile");
        this.#modelText = text;
        batch(() => {
          this.model.value = model;
          this.doc.edit(text, { merge: options.merge });
          options.then?.(model);
        });
        return true;
      } catch (error) {
        notify(`Not changed: ${(error as Error).message}`, { failure: true });
        return false;
      }
    });
  }

  async #read(): Promise<void> {
    const { file } = this;
    if (file.text === this.#modelText) return;
    try {
      const model = await call<Model>(`${this.kind}/read`, file);
      this.#modelText = file.text;
      batch(() => {
        this.model.value = model;
        this.error.value = undefined;
      });
    } catch (error) {
      this.#modelText = undefined;
      this.error.value = error as Error;
    }
  }
}

export function useEditing<Model, Edit>(doc: Document, kind: string): Editing<Model, Edit> {
  const editing = useMemo(() => new Editing<Model, Edit>(doc, kind), [doc]);
  useEffect(() => doc.text.subscribe(() => void editing.follow()), [editing]);
  return editing;
}

/** A file's name with another extension, for a download. */
export function downloadName(doc: Document, extension: string): string {
  return doc.path.replace(/^.*\//, "").replace(/\.[^.]*$/, extension);
}
