type Namer = (name: string, files: readonly string[]) => string;

const wordsOf = (text: string) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** The names of a folder's files, without their endings. */
const stemsIn = (folder: string, files: readonly string[]) =>
  files.filter((path) => path.toLowerCase().startsWith(`${folder}/`)).map((path) => path.slice(folder.length + 1).replace(/\.[^.]*$/, ""));

/** Gives a new resource the lowest free number, from `first`, and a free name that logics can use. Both are free in the `partner` folder too. */
export function numberedPath(folder: string, extension: string, { partner = folder, first = 1 } = {}): Namer {
  return (name, files) => {
    const stems = [folder, partner].flatMap((place) => stemsIn(place, files));
    const numbers = new Set(stems.map((stem) => parseInt(stem, 10)));
    let number = first;
    while (numbers.has(number)) number++;

    const names = new Set(stems.map((stem) => wordsOf(stem.replace(/^\d+/, "")).join("-")));
    let words: string[] = wordsOf(name);
    for (let copy = 2; words.length > 0 && names.has(words.join("-")); copy++) words = [...wordsOf(name), String(copy)];
    return `${folder}/${[String(number).padStart(3, "0"), ...words].join("-")}${extension}`;
  };
}
