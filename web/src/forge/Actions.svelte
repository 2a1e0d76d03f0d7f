<!-- @component What is done with the card: trying it, keeping it, and putting it in a list. -->
<script lang="ts">
  import { reasonOf } from "../http";
  import { builder } from "../builder/api";
  import { TITLES } from "../builder/words";
  import Card from "../card/Card.svelte";
  import type { ListUse } from "../messages";
  import Dialog from "../ui/Dialog.svelte";
  import Icon from "../ui/Icon.svelte";
  import { TRIAL, useEditor } from "./editor.svelte";

  const USES: ListUse[] = ["deck", "horde", "cube"];
  const editor = useEditor();
  const disabled = $derived(!editor.isFinished || editor.busy);
  let dialog = $state<"lists" | "delete" | null>(null);

  async function chooseList() {
    if (editor.isSaved || ((await editor.save()) && !editor.elsewhere)) dialog = "lists";
  }

  function shortcut(event: KeyboardEvent) {
    if (!(event.ctrlKey || event.metaKey) || !["s", "Enter"].includes(event.key)) return;
    event.preventDefault();
    if (!disabled) void (event.key === "s" ? editor.save() : editor.practise());
  }
</script>

<svelte:window onkeydown={shortcut} onbeforeunload={(event) => editor.hasUnsavedWork && event.preventDefault()} />

<button class="button gold" {disabled} aria-keyshortcuts="Control+Enter" onclick={editor.practise}>
  <Icon name="play" />Try it
</button>
<button class="button" disabled={disabled || editor.isSaved} aria-keyshortcuts="Control+S" onclick={editor.save}>
  {#if editor.isSaved}<Icon name="check" />Saved{:else}Save{/if}
</button>
<button class="button" {disabled} onclick={chooseList}>Put it in a deck or Horde</button>
<div class="small" role="status">
  {#each editor.preview?.faults ?? [] as fault (fault)}<p class="fault">{fault}</p>{/each}
  {#if !editor.isChanged}<p class="soft">{editor.notice}</p>{/if}
</div>
{#if editor.problem}<p class="problem" role="alert">{editor.problem}</p>{/if}
{#if editor.saved}
  <button class="link small" onclick={() => (dialog = "delete")}>
    {editor.printed ? "Go back to the printed words" : "Delete this card"}
  </button>
{/if}

{#if editor.elsewhere}
  {const card = $derived(editor.elsewhere)}
  <Dialog title="This card was changed in another tab" width="38rem" onclose={() => (editor.elsewhere = null)}>
    <div class="other">
      <div class="portrait"><Card {card} /></div>
      <div class="stack">
        <p class="soft">Yours is not saved yet. The other tab saved this:</p>
        <b>{card.name}</b>
        <p class="text">{[card.pendulum_text, card.text].filter(Boolean).join("\n") || "No effect."}</p>
      </div>
    </div>
    {#snippet footer()}
      <button class="button" data-first onclick={() => (editor.elsewhere = null)}>Go back to mine</button>
      <button class="button" onclick={() => editor.show(card)}>Drop my changes</button>
      <button class="button gold" onclick={editor.saveAnyway}>Replace it with mine</button>
    {/snippet}
  </Dialog>
{:else if editor.underWay}
  <Dialog title="A practice game is under way" onclose={() => (editor.underWay = null)}>
    <p>Only one is kept. It goes on with its card as it was written then.</p>
    {#snippet footer()}
      <a class="button" href="{TRIAL}/{editor.underWay}">Carry on with it</a>
      <button class="button gold" data-first onclick={editor.practise}>Replace it with a new one</button>
    {/snippet}
  </Dialog>
{:else if dialog === "delete"}
  <Dialog
    title={editor.printed ? "Drop your wording?" : `Delete ${editor.saved?.name}?`}
    onclose={() => (dialog = null)}
  >
    <p>
      {editor.printed ? "The card plays by its printed words again." : "Lists that have it keep it."} You can bring it back
      from “Deleted cards”.
    </p>
    {#snippet footer()}
      <button class="button" onclick={() => (dialog = null)}>Keep it</button>
      <button class="button gold" onclick={() => ((dialog = null), editor.delete())}>
        {editor.printed ? "Drop it" : "Delete it"}
      </button>
    {/snippet}
  </Dialog>
{:else if dialog === "lists"}
  <Dialog title="Put {editor.saved?.name} in…" width="40rem" onclose={() => (dialog = null)}>
    {#await builder.overview() then { items }}
      <div class="stack">
        {#each USES as use (use)}
          {const address = (id: string) => `#/builder/${use}/${id}/with/${editor.saved?.passcode}`}
          <h3 class="heading">A {TITLES[use]}</h3>
          <div class="chips">
            <a class="chip" href={address("new")}><Icon name="plus" />New {TITLES[use]}</a>
            {#each items.filter((item) => item.use === use && !item.fault) as item (item.id)}
              <a class="chip" href={address(item.id)}>{item.built_in ? "A copy of " : ""}{item.name}</a>
            {/each}
          </div>
        {/each}
      </div>
    {:catch error}
      <p class="problem" role="alert">{reasonOf(error)}</p>
    {/await}
  </Dialog>
{/if}

<style>
  .other {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: start;
    gap: var(--space-4);
  }
  .portrait {
    width: 8rem;
    height: 11.2rem;
  }
  .text {
    white-space: pre-line;
    overflow-wrap: anywhere;
  }
  .fault {
    color: var(--gold);
  }
  [role="status"] {
    text-align: center;
    overflow-wrap: anywhere;
  }
  a.chip {
    color: inherit;
    text-decoration: none;
  }
</style>
