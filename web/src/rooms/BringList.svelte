<!-- @component Takes a cube or a deck, as a file or as pasted text. -->
<script lang="ts">
  import { reasonOf } from "../api";
  import Dialog from "../ui/Dialog.svelte";
  import FileButton from "../ui/FileButton.svelte";

  interface Props {
    thing: "cube" | "deck";
    onlist: (name: string, bytes: Blob) => Promise<void>;
    onclose: () => void;
  }
  let { thing, onlist, onclose }: Props = $props();
  let text = $state("");
  let problem = $state("");
  let reading = $state(false);

  async function take(name: string, bytes: Blob) {
    [problem, reading] = ["", true];
    try {
      await onlist(name, bytes);
      onclose();
    } catch (error) {
      problem = reasonOf(error);
    }
    reading = false;
  }

  function drop(event: DragEvent) {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void take(file.name, file);
  }
</script>

<svelte:window ondragover={(event) => event.preventDefault()} ondrop={drop} />

<Dialog title="Bring your own {thing}" {onclose}>
  <div class="stack">
    <div class="file">
      <FileButton gold onfile={(file) => take(file.name, file)}>Choose a {thing} file</FileButton>
      <p class="soft small">or drop one here: .ydk, {thing === "cube" ? "CSV, " : ""}DuelingBook XML or a text list</p>
    </div>
    <label for="pasted-list">Or paste a ydke:// link, an Omega code or a list of cards</label>
    <textarea id="pasted-list" rows="5" spellcheck="false" bind:value={text}></textarea>
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    {#if reading}<p class="soft" role="status">Reading the cards…</p>{/if}
    <button class="button" disabled={!text.trim() || reading} onclick={() => take(`Pasted ${thing}`, new Blob([text]))}>
      Use this {thing}
    </button>
  </div>
</Dialog>

<style>
  .file {
    display: grid;
    justify-items: center;
    gap: var(--space-2);
    padding: var(--space-4);
    border: 2px dashed #5a649c;
    border-radius: var(--radius);
    text-align: center;
  }
  textarea {
    resize: vertical;
  }
</style>
