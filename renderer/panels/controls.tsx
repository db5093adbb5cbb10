import { type ComponentChildren, type ComponentProps, createContext } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { hasHost } from "../session/host-link.js";
import type { PageState } from "../session/page-state.js";
import { type Action, toggleOf } from "./action.js";
import { Icon, type IconName } from "./icon.js";

export const SessionContext = createContext<PageState | undefined>(undefined);
export const useSession = (): PageState => useContext(SessionContext)!;

interface ActionButtonProps {
  action: Action;
  icon?: IconName;
  pressed?: boolean;
  disabled?: boolean;
  class?: string;
  children?: ComponentChildren;
}

/** Its tooltip names the action and its key. */
export function ActionButton({ action, icon, pressed, children, ...rest }: ActionButtonProps) {
  const session = useSession();
  if (action.needsHost && !hasHost()) return null;
  const onClick = (event: MouseEvent) => {
    // After a click with the mouse, Space and the arrows belong to the scene again.
    if (event.detail > 0) session.canvas.focus();
    action.run(session);
  };
  return (
    <button
      type="button"
      title={`${action.label} (${action.key})`}
      aria-label={children ? undefined : action.label}
      aria-pressed={pressed}
      onClick={onClick}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function PanelButton({ id, ...rest }: { id: string } & Omit<ActionButtonProps, "action" | "pressed">) {
  const session = useSession();
  const panel = session.panels.find((one) => one.id === id);
  if (!panel) return null;
  const pressed = panel.place === "dialog" ? undefined : session[panel.place].value === id;
  return <ActionButton action={toggleOf(panel)} pressed={pressed} {...rest} />;
}

/** What a shared page leaves out. */
export function WithHost({ children }: { children: ComponentChildren }) {
  return hasHost() ? children : null;
}

export function Button(props: ComponentProps<"button">) {
  return <button {...props} type="button" />;
}

/** Gives a panel the focus when it opens or its content changes, and the scene when it closes. A list has it in its search field. */
export function useFocusWithin<Panel extends HTMLElement>(content: string) {
  const { canvas } = useSession();
  const panel = useRef<Panel>(null);
  useLayoutEffect(() => {
    const search = panel.current?.querySelector<HTMLElement>(".tools > [type=search]");
    if (search || !panel.current?.contains(document.activeElement)) (search ?? panel.current)?.focus();
  }, [content]);
  useLayoutEffect(() => () => canvas.focus(), []);
  return panel;
}

export function CloseButton({ onClick, label = "Close" }: { onClick(): void; label?: string }) {
  return (
    <button type="button" title={label} aria-label={label} onClick={onClick}>
      <Icon name="close" />
    </button>
  );
}

/** Of a panel that Escape closes. */
export function TitleBar({ title, onClose }: { title: string; onClose(): void }) {
  return (
    <header>
      <h2>{title}</h2>
      <CloseButton label="Close (Escape)" onClick={onClose} />
    </header>
  );
}

interface DialogProps {
  title: string;
  narrow?: boolean;
  onClose(): void;
  children: ComponentChildren;
}

/** Modal. Escape closes it. */
export function Dialog({ title, narrow, onClose, children }: DialogProps) {
  const { canvas } = useSession();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const before = document.activeElement;
    dialog.current?.showModal();
    return () => queueMicrotask(() => (before instanceof HTMLElement && before.isConnected ? before : canvas).focus());
  }, []);
  return (
    <dialog ref={dialog} class={narrow ? "panel narrow" : "panel"} aria-label={title} onClose={onClose}>
      <TitleBar title={title} onClose={onClose} />
      {children}
    </dialog>
  );
}
