<!-- @component A button that asks once more. Turning to anything else withdraws the question. -->
<script lang="ts">
  interface Props {
    label: string;
    question: string;
    onsure: () => void;
    look?: string;
  }
  let { label, question, onsure, look = "button quiet" }: Props = $props();
  let asked = $state(false);
  let button: HTMLElement;

  function press() {
    if (asked) onsure();
    asked = !asked;
  }

  // Not on blur: Safari gives a button no focus when it is clicked, and takes it from one that had it.
  function turnTo({ target }: Event) {
    if (!button.contains(target as Node)) asked = false;
  }
</script>

<svelte:window onpointerdown={turnTo} onkeyup={turnTo} />

<button class={look} bind:this={button} onclick={press}>{asked ? question : label}</button>
