<!-- @component One editor for Hordes, decks, cubes and collections. A phone shows one of its panes at a time. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import { builder } from "./api";
  import { keepAsking } from "./asking.svelte";
  import Toolbar from "./Toolbar.svelte";
  import { Editor, setEditor } from "./editor.svelte";
  import CardDetail from "./CardDetail.svelte";
  import ChangedElsewhere from "./ChangedElsewhere.svelte";
  import Finder from "./Finder.svelte";
  import Generator from "./Generator.svelte";
  import Lines from "./Lines.svelte";
  import type { ListUse, BuilderOverview } from "../messages";
  import { scrollsByKeyboard } from "../ui/scrolling";
  import { whenAnotherTabSaves } from "../ui/tabs.svelte";
  import Notices from "./Notices.svelte";
  import Report from "./Report.svelte";
  import Settings from "./Settings.svelte";

  let { use, path, overview }: { use: ListUse; path: string[]; overview: BuilderOverview } = $props();
  const editor = setEditor(untrack(() => new Editor(use, overview)));
  const onePane = new MediaQuery("max-width: 1099px");
  onMount(() => void editor.open(path));
  whenAnotherTabSaves(editor.refresh);

  keepAsking(
    () => (void editor.overview, [editor.sheet, editor.against] as const),
    (asked) => builder.review(...asked),
    (review) => (editor.review = review),
    (reason) => (editor.problem = reason),
  );

  const tabs = $derived([
    ...(use === "horde" ? ["Generate", "Cards", "Settings"] : ["Cards"]),
    ...(onePane.current ? ["List", "Report"] : []),
  ]);
  let chosen = $state(untrack(() => (path.join() === "new" ? "" : onePane.current ? "List" : "Cards")));
  const tab = $derived(tabs.includes(chosen) ? chosen : tabs[0]);

  function shortcut(event: KeyboardEvent) {
    const typing = (event.target as Element).matches("textarea, input:is([type=search], [type=number], :not([type]))");
    if (!(event.ctrlKey || event.metaKey) || !(event.key === "s" || (event.key === "z" && !typing))) return;
    event.preventDefault();
    if (event.key === "z") editor.undo();
    else if (!editor.isSaved && !editor.busy) void editor.save();
  }
</script>

<svelte:window onkeydown={shortcut} onbeforeunload={(event) => editor.isChanged && event.preventDefault()} />

<div class="builder editor">
  <Toolbar />
  <Notices />
  <main class={{ one: onePane.current }}>
    <section class="panel work" aria-label={tab}>
      {#if tabs.length > 1}
        <nav aria-label="Panes">
          {#each tabs as name (name)}
            <button aria-pressed={name === tab} onclick={() => (chosen = name)}>
              {name}{#if name === "List"}<span class="pill">{editor.size}</span>{/if}
            </button>
          {/each}
        </nav>
      {/if}
      <!-- It stays mounted, so that a search outlasts a look at another pane. -->
      <div class="pane" hidden={tab !== "Cards"}><Finder /></div>
      {#if tab !== "Cards"}
        {#key tab}
          <div class="pane">
            {#if tab === "Generate"}<Generator />{:else if tab === "Settings"}<Settings
              />{:else if tab === "List"}<Lines />{:else}<Report />{/if}
          </div>
        {/key}
      {/if}
    </section>
    {#if !onePane.current}
      <section class="panel" aria-label="List"><div class="pane"><Lines /></div></section>
      <section class="panel" aria-label="Report">
        <div class="pane" {@attach scrollsByKeyboard}><Report /></div>
      </section>
    {/if}
  </main>
</div>

{#if editor.otherEdit}<ChangedElsewhere changes={editor.otherEdit.changes} />{/if}
{#if editor.inspected}<CardDetail card={editor.inspected.card} poorFit={editor.inspected.poor_fit} />{/if}

<style>
  .editor {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    max-width: 100rem;
    height: 100dvh;
    margin: auto;
    padding: var(--space-2) clamp(0.4rem, 1vw, 0.75rem) clamp(0.4rem, 1vw, 0.75rem);
  }
  main {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 20rem 21rem;
    gap: var(--space-3);
    min-height: 0;
  }
  main.one {
    grid-template-columns: minmax(0, 1fr);
  }
  section {
    display: flex;
    flex-direction: column;
    overflow: hidden;
  }
  .work {
    border-color: #f4c96477;
    background: radial-gradient(90% 60% at 50% 0, #2a2354, #0000), linear-gradient(#181d3a, #11142a);
  }
  .pane {
    position: relative;
    flex: 1;
    min-height: 0;
    padding: var(--space-3);
    overflow: hidden auto;
  }
  nav {
    display: flex;
    padding-inline: var(--space-2);
    border-bottom: 1px solid var(--line);
  }
  nav button {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.3rem;
    min-height: var(--touch);
    padding-inline: var(--space-4);
    color: var(--text-soft);
    font-weight: 700;
    outline-offset: -4px;
  }
  nav button[aria-pressed="true"] {
    box-shadow: inset 0 -3px var(--gold);
    color: var(--gold);
  }
  .one nav {
    order: 1;
    padding: 0;
    border-top: 1px solid var(--line);
    border-bottom: 0;
    background: #0b0d1e;
  }
  .one nav button {
    flex: auto;
    min-height: 3.1rem;
    padding: 0;
  }
  .one nav button[aria-pressed="true"] {
    box-shadow: inset 0 3px var(--gold);
  }
</style>
