<script lang="ts">
  import Icon from "../ui/Icon.svelte";

  let { label, text }: { label: string; text: string } = $props();
  let box: HTMLTextAreaElement;
  let outcome = $state<"copied" | "refused" | null>(null);

  function copy() {
    box.select();
    // Pages on plain HTTP have no `navigator.clipboard`, but may still copy what is selected.
    outcome = document.execCommand("copy") ? "copied" : "refused";
  }
</script>

<div>
  <textarea readonly rows="2" aria-label={label} value={text} bind:this={box} onfocus={() => box.select()}></textarea>
  <button class="button" aria-live="polite" onclick={copy}>
    {#if outcome === "copied"}<Icon name="check" />Copied{:else}Copy{/if}
  </button>
</div>
{#if outcome === "refused"}<p class="soft small" role="status">
    This browser will not copy it. It is selected, to copy by hand.
  </p>{/if}

<style>
  div {
    display: flex;
    gap: var(--space-2);
    width: 100%;
  }
  textarea {
    flex: 1;
    width: 0;
    padding: var(--space-1) var(--space-2);
    font-family: var(--font-card);
    line-height: 1.15;
    resize: none;
    field-sizing: content;
    min-height: calc(2lh + 0.6rem);
    max-height: calc(3lh + 0.6rem);
    overflow-wrap: anywhere;
  }
  button {
    padding-inline: var(--space-3);
  }
</style>
