import { useState } from "preact/hooks";
import { Button, CloseButton, useSession } from "../controls.js";

export function SavedViews() {
  const { settings } = useSession();
  const [name, setName] = useState("");
  const [replacing, setReplacing] = useState<string>();
  const views = settings.views.value;
  let number = views.length + 1;
  while (views.some((view) => view.name === `View ${number}`)) number++;
  const save = (as: string) => {
    void settings.saveView(as);
    setName("");
    setReplacing(undefined);
  };
  const onSubmit = (event: Event) => {
    event.preventDefault();
    if (views.some((view) => view.name === name.trim())) setReplacing(name.trim());
    else save(name.trim() || `View ${number}`);
  };
  return (
    <>
      <h3>Saved views</h3>
      <ul class="views">
        {views.map((view) => (
          <li key={view.name}>
            <Button title={`Go to ${view.name}`} onClick={() => settings.goTo(view)}>
              {view.name}
            </Button>
            <CloseButton label={`Forget ${view.name}`} onClick={() => settings.forgetView(view.name)} />
          </li>
        ))}
      </ul>
      <form class="row" onSubmit={onSubmit}>
        <input
          aria-label="Name of the view"
          placeholder={`View ${number}`}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <button type="submit" class="link">
          Save this view
        </button>
      </form>
      {replacing === name.trim() && (
        <div role="alert">
          <p>There is a view called “{replacing}” already.</p>
          <div class="row">
            <Button class="primary" onClick={() => save(replacing)}>
              Replace it
            </Button>
            <Button onClick={() => setReplacing(undefined)}>Keep it</Button>
          </div>
        </div>
      )}
    </>
  );
}
