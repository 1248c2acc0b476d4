import type { EditorState, Text } from "@codemirror/state";
import { call } from "../shell/api";
import { unsaved } from "../shell/workspace";
import { clamp } from "../ui/numbers";

// These are the types of package authoring. Lines and columns count characters from 1.

export interface Place {
  File: string;
  Line: number;
  Column: number;
  Length: number;
}

export interface Placed<T> {
  Place: Place;
  Value: T;
}

export interface Description {
  Code: string;
  Prose: string[] | null;
}

/** CodeMirror's name for each authoring.Class. */
export const classNames = ["keyword", "function", "variable", "constant", "property", "text", "namespace"];

/** Asks about a position in a file, with all unsaved text taken into account. */
export function ask<Reply>(question: string, path: string, { doc, selection }: EditorState, { at = selection.main.head, name = "" } = {}): Promise<Reply> {
  const line = doc.lineAt(at);
  const cursor = { File: path, Line: line.number, Column: [...line.text.slice(0, at - line.from)].length + 1 };
  const texts = Object.fromEntries(unsaved.peek().map((other) => [other.path, other.text.peek()]));
  return call<Reply>(`code/${question}`, { cursor, name, texts: { ...texts, [path]: doc.toString() } });
}

export function rangeOf(doc: Text, { Line, Column, Length }: Omit<Place, "File">): { from: number; to: number } {
  const line = doc.line(clamp(Line, 1, doc.lines));
  const offset = (characters: number) => line.from + [...line.text].slice(0, characters).join("").length;
  const before = Math.max(Column - 1, 0);
  return { from: offset(before), to: offset(before + Length) };
}
