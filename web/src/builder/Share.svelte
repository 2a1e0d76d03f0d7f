<script lang="ts">
  import { reasonOf } from "../http";
  import Dialog from "../ui/Dialog.svelte";
  import { builder } from "./api";
  import { useEditor } from "./editor.svelte";
  import type { SharedSheet } from "../messages";
  import { TITLES } from "./words";

  let { onclose }: { onclose: () => void } = $props();
  const editor = useEditor();
  let copied = $state("");

  function download({ file, file_name }: SharedSheet) {
    const href = URL.createObjectURL(new Blob([file], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: file_name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 10_000);
  }

  function copy(id: string) {
    document.querySelector<HTMLInputElement>(`#${id}`)?.select();
    // The clipboard API is not there on plain HTTP. If this fails too, the link is left selected.
    copied = document.execCommand("copy") ? id : "";
  }
</script>

{#snippet link(id: string, label: string, hint: string, value: string)}
  <div class="way">
    <label for={id}><b>{label}</b></label>
    <p class="soft small">{hint}</p>
    <div>
      <input {id} readonly {value} onfocus={(event) => event.currentTarget.select()} />
      <button class="button" onclick={() => copy(id)}>{copied === id ? "Copied" : "Copy"}</button>
    </div>
  </div>
{/snippet}

<Dialog title="Share this {TITLES[editor.use]}" {onclose}>
  {#await builder.share(editor.sheet)}
    <p class="soft">Packing it…</p>
  {:then shared}
    <div class="stack">
      {#each shared.notes as note (note)}<p class="note">{note}</p>{/each}
      {@render link(
        "share-link",
        "A link for any Duelhall",
        `It holds the cards${editor.use === "horde" ? " and settings" : ""}. A friend pastes it into Import in their own builder.`,
        shared.link,
      )}
      {@render link(
        "share-address",
        "A web address",
        "It opens with a click, for anyone who runs Duelhall at this same address.",
        `${location.origin}/${shared.fragment}`,
      )}
      <button class="button gold" onclick={() => download(shared)}>Download {shared.file_name}</button>
    </div>
  {:catch error}
    <p class="problem" role="alert">{reasonOf(error)}</p>
  {/await}
</Dialog>

<style>
  .note {
    padding-left: var(--space-3);
    border-left: 3px solid var(--gold);
  }
  .way {
    display: grid;
    gap: var(--space-1);
  }
  .way div {
    display: flex;
    gap: var(--space-2);
  }
  input {
    flex: 1;
    width: 0;
    text-overflow: ellipsis;
  }
  .gold {
    overflow-wrap: anywhere;
  }
</style>
