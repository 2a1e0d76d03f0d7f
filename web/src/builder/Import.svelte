<script lang="ts">
  import Dialog from "../ui/Dialog.svelte";
  import FileButton from "../ui/FileButton.svelte";
  import ListFields from "../ui/ListFields.svelte";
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
    <ListFields
      id="imported"
      pasted="a Horde link, a ydke:// link"
      placeholder="3 Battle Ox"
      files="A Horde file, a .ydk, DuelingBook XML, a cube or collection CSV, or a text list"
      bind:text
    >
      {#if dropped}
        <button class="button gold" onclick={() => bring(dropped.name, dropped)}>Import {dropped.name}</button>
      {:else}
        <FileButton gold onfile={(file) => bring(file.name, file)}>Choose a file</FileButton>
      {/if}
    </ListFields>
    {#if bench.problem}<p class="problem" role="alert">{bench.problem}</p>{/if}
    <button class="button" disabled={!text.trim() || bench.busy} onclick={() => bring("", new Blob([text]))}>
      Import these
    </button>
  </div>
</Dialog>
