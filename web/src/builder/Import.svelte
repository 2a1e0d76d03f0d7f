<script lang="ts">
  import Dialog from "../ui/Dialog.svelte";
  import FileButton from "../ui/FileButton.svelte";
  import ListFields from "../ui/ListFields.svelte";
  import Segments from "../ui/Segments.svelte";
  import { useEditor } from "./editor.svelte";
  import { TITLES } from "./words";

  let { dropped, onclose }: { dropped: File | null; onclose: () => void } = $props();
  const editor = useEditor();
  let text = $state("");
  let how = $state<"add" | "replace">("add");

  async function bring(name: string, bytes: Blob) {
    if (await editor.import(name, bytes, how === "add")) onclose();
  }
</script>

<Dialog title="Import cards" {onclose}>
  <div class="stack">
    {#if editor.size}
      <Segments
        label="The cards already here"
        options={{ add: `Add to this ${TITLES[editor.use]}`, replace: "Replace its cards" }}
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
    {#if editor.problem}<p class="problem" role="alert">{editor.problem}</p>{/if}
    <button class="button" disabled={!text.trim() || editor.busy} onclick={() => bring("", new Blob([text]))}>
      Import these
    </button>
  </div>
</Dialog>
