<script lang="ts">
  import Dialog from "../ui/Dialog.svelte";
  import FileButton from "../ui/FileButton.svelte";
  import Segments from "../ui/Segments.svelte";
  import { useBench } from "./bench.svelte";
  import { TITLES } from "./words";

  let { dropped, onclose }: { dropped: File | null; onclose: () => void } = $props();
  const bench = useBench();
  let text = $state("");
  let how = $state<"add" | "replace">("add");

  async function bring(name: string, bytes: Blob) {
    if (await bench.import(name, bytes, how === "add")) onclose();
  }
</script>

<Dialog title="Import cards" {onclose}>
  <div class="stack">
    {#if bench.size}
      <Segments
        label="The cards already here"
        options={{ add: `Add to this ${TITLES[bench.use]}`, replace: "Replace its cards" }}
        value={how}
        onchange={(value) => (how = value)}
      />
    {/if}
    <div class="file">
      {#if dropped}
        <button class="button gold" onclick={() => bring(dropped.name, dropped)}>Import {dropped.name}</button>
      {:else}
        <FileButton gold onfile={(file) => bring(file.name, file)}>Choose a file</FileButton>
      {/if}
      <p class="soft small">A Horde file, a .ydk, DuelingBook XML, a cube or collection CSV, or a text list</p>
    </div>
    <label for="imported">Or paste a Horde link, a ydke:// link, an Omega code or a list of cards</label>
    <textarea id="imported" rows="5" spellcheck="false" placeholder="3 Battle Ox" bind:value={text}></textarea>
    {#if bench.problem}<p class="problem" role="alert">{bench.problem}</p>{/if}
    <button class="button" disabled={!text.trim() || bench.busy} onclick={() => bring("", new Blob([text]))}>
      Import these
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
    overflow-wrap: anywhere;
  }
  textarea {
    resize: vertical;
  }
</style>
