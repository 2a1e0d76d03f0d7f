<script lang="ts">
  import type { Snippet } from "svelte";

  let {
    gold = false,
    onfile,
    children,
  }: { gold?: boolean; onfile: (file: File) => void; children: Snippet } = $props();

  function take({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    if (file) onfile(file);
    // So that choosing the same file again, once mended, counts as a change.
    input.value = "";
  }
</script>

<label class={["button", { gold }]}><input class="unseen" type="file" onchange={take} />{@render children()}</label>
