import { call, type Feature } from "../../shell/api";
import { numberedPath } from "./editing/newFile";

/** A room is a picture and a logic with one number. */
export const room: Feature = {
  newFiles: [
    {
      title: "Room",
      icon: "home",
      path: numberedPath("pictures", ".pic", { partner: "logics" }),
      content: (name) => `# ${name}\n`,
      companions: [{ path: numberedPath("logics", ".lgc", { partner: "pictures" }), content: () => call<string>("room/new") }],
    },
    { title: "Logic", icon: "code", path: numberedPath("logics", ".lgc", { first: 0 }), content: (name) => `// ${name}\n` },
  ],
};
