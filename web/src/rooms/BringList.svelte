<!-- @component Takes a cube or a deck, as a file or as pasted text. -->
<script lang="ts">
  import { reasonOf } from "../http";
  import Dialog from "../ui/Dialog.svelte";
  import FileButton from "../ui/FileButton.svelte";
  import ListFields from "../ui/ListFields.svelte";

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
    <ListFields
      id="pasted-list"
      files="or drop one here: .ydk, {thing === 'cube' ? 'CSV, ' : ''}DuelingBook XML or a text list"
      bind:text
    >
      <FileButton gold onfile={(file) => take(file.name, file)}>Choose a {thing} file</FileButton>
    </ListFields>
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    {#if reading}<p class="soft" role="status">Reading the cards…</p>{/if}
    <button class="button" disabled={!text.trim() || reading} onclick={() => take(`Pasted ${thing}`, new Blob([text]))}>
      Use this {thing}
    </button>
  </div>
</Dialog>
