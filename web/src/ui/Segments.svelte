<script lang="ts" generics="Value extends string">
  interface Props {
    label: string;
    options: Record<Value, string>;
    value: Value;
    onchange: (value: Value) => void;
  }
  let { label, options, value, onchange }: Props = $props();
</script>

<div role="group" aria-label={label}>
  {#each Object.keys(options) as Value[] as option (option)}
    <button aria-pressed={option === value} onclick={() => onchange(option)}>{options[option]}</button>
  {/each}
</div>

<style>
  div {
    display: inline-flex;
    flex: none;
    padding: 2px;
    border: 1px solid var(--line);
    border-radius: 0.55rem;
    background: #0b0d1e;
  }
  button {
    flex: 1;
    min-height: 1.7rem;
    padding: 0 0.55rem;
    border-radius: 0.4rem;
    color: var(--text-soft);
    font-size: var(--text-s);
    font-weight: 600;
  }
  button[aria-pressed="true"] {
    background: var(--text);
    color: var(--ink);
  }
  @media (pointer: coarse), (max-width: 899px) {
    button {
      min-height: 2.5rem;
      padding: 0 0.8rem;
    }
  }
</style>
