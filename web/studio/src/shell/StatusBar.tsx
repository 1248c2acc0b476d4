import { Icon, Spacer } from "../ui";
import { counted } from "../ui/numbers";
import { panelsAt } from "./Dock";
import { showPanel } from "./layout";
import { builds, problems } from "./project";
import { session } from "./session";
import { unsaved } from "./workspace";

export function StatusBar() {
  const errors = problems.value.filter(({ severity }) => severity === "error").length;
  const warnings = problems.value.length - errors;
  const verdict = [errors && counted(errors, "error"), warnings && counted(warnings, "warning")].filter(Boolean).join(", ");
  const severity = errors ? "error" : warnings ? "warning" : "check";
  return (
    <footer class="status-bar">
      <button id="verdict" onClick={() => showPanel("problems")}>
        <span class={severity}>
          <Icon name={severity} />
        </span>
        {builds.value === 0 ? "Building…" : verdict || "No problems"}
      </button>
      {panelsAt("bottom")
        .filter(({ id }) => id !== "problems")
        .map(({ id, icon, title }) => (
          <button onClick={() => showPanel(id)}>
            <Icon name={icon} />
            {title}
          </button>
        ))}
      <Spacer />
      {unsaved.value.length > 0 && <span>{counted(unsaved.value.length, "unsaved file")}</span>}
      <span class="clipped">{session.folder}</span>
      <span>{session.machine.toUpperCase()}</span>
    </footer>
  );
}
