<script lang="ts">
  import Icon from "../ui/Icon.svelte";

  let { least, most, onpick }: { least: number; most: number; onpick: (amount: number) => void } = $props();
  let amount: number | null = $derived(Math.min(Math.max(0, least), most));
  // LP and stats move in hundreds.
  const stride = $derived(most - least >= 1000 ? 100 : 1);
  const nudge = (by: number) => (amount = Math.min(Math.max((amount ?? 0) + by, least), most));

  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (amount !== null) onpick(amount);
  }
</script>

<form onsubmit={submit}>
  <button type="button" class="button square" data-repeats aria-label="Less" onclick={() => nudge(-stride)}>
    <Icon name="minus" />
  </button>
  <input
    type="number"
    required
    min={least}
    max={most}
    aria-label="From {least} to {most}"
    bind:value={amount}
    {@attach (input) => void (matchMedia("(hover: hover)").matches && input.select())}
  />
  <button type="button" class="button square" data-repeats aria-label="More" onclick={() => nudge(stride)}>
    <Icon name="plus" />
  </button>
  <button class="button gold">OK</button>
</form>

<style>
  form {
    display: flex;
    flex: 3 1 11rem;
    gap: var(--space-1);
  }
  input {
    flex: 1;
    width: 3.4rem;
    text-align: center;
    appearance: textfield;
  }
  input::-webkit-inner-spin-button {
    appearance: none;
  }
  form > .button {
    padding-inline: 0.6rem;
  }
  form > .square {
    width: 2.2rem;
    padding: 0;
  }
  form > input[type="number"] {
    min-width: 3.4rem;
    padding-inline: 0;
  }
</style>
