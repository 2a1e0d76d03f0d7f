<!-- @component One setting, with a sentence on what its value means. Only the host can turn it. -->
<script lang="ts" generics="Value extends string | number | null">
  import { useRoom } from "../room.svelte";

  interface Props {
    label: string;
    value: Value;
    choices: { value: Value; label: string; meaning: string }[];
    onchange: (value: Value) => void;
  }
  let { label, value, choices, onchange }: Props = $props();
  const room = useRoom();
  const id = $props.id();
  const chosen = $derived(choices.findIndex((choice) => choice.value === value));

  function turn({ currentTarget }: { currentTarget: HTMLSelectElement }) {
    const choice = choices[currentTarget.selectedIndex];
    if (choice) onchange(choice.value);
  }
</script>

<div>
  {#if room.view?.host}
    <label for={id}><b>{label}</b></label>
    {#key room.setbacks}
      <select {id} aria-describedby="{id}-meaning" value={chosen} onchange={turn}>
        {#each choices as choice, index (index)}<option value={index}>{choice.label}</option>{/each}
      </select>
    {/key}
  {:else}
    <p>{label}: <b class="value">{choices[chosen]?.label ?? value}</b></p>
  {/if}
  <p id="{id}-meaning" class="soft small">{choices[chosen]?.meaning}</p>
</div>

<style>
  div {
    display: grid;
    align-content: start;
    gap: var(--space-1);
  }
  select {
    width: 100%;
  }
  .value {
    color: var(--gold);
  }
</style>
