<!-- @component A modal sheet, open for as long as it is rendered. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Icon from "./Icon.svelte";
  import { scrollsByKeyboard } from "./scrolling";

  interface Props {
    title: string;
    onclose: () => void;
    width?: string;
    children: Snippet;
    footer?: Snippet;
  }
  let { title, onclose, width = "34rem", children, footer }: Props = $props();
  /** Selecting text, and letting go past the edge, is a click on the backdrop too. */
  let fromOutside = false;

  function open(dialog: HTMLDialogElement) {
    const opener = document.activeElement;
    dialog.showModal();
    // The browser would choose a box that scrolls, which Enter does nothing to.
    const first = dialog.querySelector<HTMLElement>("button:enabled, input, a");
    (dialog.querySelector<HTMLElement>("[data-first]") ?? first)?.focus({ preventScroll: true });
    return () => {
      if (opener instanceof HTMLElement) queueMicrotask(() => opener.focus());
    };
  }
</script>

<dialog
  class="panel"
  aria-label={title}
  style:width
  {@attach open}
  {onclose}
  onpointerdown={(event) => (fromOutside = event.target === event.currentTarget)}
  onclick={(event) => fromOutside && event.target === event.currentTarget && onclose()}
>
  <header><h2>{title}</h2></header>
  <div class="body" {@attach scrollsByKeyboard}>{@render children()}</div>
  {#if footer}<footer>{@render footer()}</footer>{/if}
  <button class="button square quiet" aria-label="Close" onclick={onclose}><Icon name="close" /></button>
</dialog>

<style>
  dialog {
    display: flex;
    flex-direction: column;
    max-width: calc(100vw - 1rem);
    max-height: calc(100dvh - 2rem);
    padding: 0;
    border-color: #f4c96488;
    color: inherit;
    animation: rise 160ms ease-out;
  }
  dialog::backdrop {
    background: #05060fb8;
  }
  header {
    padding: var(--space-4) 4rem var(--space-2) var(--space-4);
  }
  h2 {
    color: var(--gold);
    font: 700 var(--text-l) / 1.4 var(--font-display);
    overflow-wrap: anywhere;
  }
  button {
    position: absolute;
    top: var(--space-2);
    right: var(--space-2);
  }
  .body {
    min-height: 0;
    padding: var(--space-2) var(--space-4) var(--space-4);
    overflow-y: auto;
  }
  footer {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: var(--space-2);
    padding: var(--space-3) var(--space-4);
    border-top: 1px solid var(--line);
  }
  @media (max-width: 599px) {
    footer > :global(.button) {
      flex: 1 1 auto;
      padding-inline: var(--space-2);
    }
  }
  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 1rem;
    }
  }
</style>
