<!-- @component The two ways to hand over a list of cards: as a file, or as pasted text. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    id: string;
    text: string;
    /** Which files will do, and what may be pasted. */
    files: string;
    pasted?: string;
    placeholder?: string;
    /** The button that takes a file. */
    children: Snippet;
  }
  let { id, text = $bindable(), files, pasted = "a ydke:// link", placeholder, children }: Props = $props();
</script>

<div class="file">
  {@render children()}
  <p class="soft small">{files}</p>
</div>
<label for={id}>Or paste {pasted}, an Omega code or a list of cards</label>
<textarea {id} rows="5" spellcheck="false" {placeholder} bind:value={text}></textarea>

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
