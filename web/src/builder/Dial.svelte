<script lang="ts">
  interface Props {
    label: string;
    hint: string;
    value: number;
    min: number;
    max: number;
    step?: number;
    unit?: string;
    oninput?: () => void;
  }
  let { label, hint, value = $bindable(), min, max, step = 1, unit = "", oninput }: Props = $props();
  const id = $props.id();
</script>

<div>
  <label for={id}><b>{label}</b></label>
  <span class="figure" aria-hidden="true">{value}{unit}</span>
  <input
    {id}
    type="range"
    {min}
    {max}
    {step}
    aria-describedby="{id}-hint"
    bind:value={() => value, (turned) => ((value = turned), oninput?.())}
  />
  <p id="{id}-hint" class="soft small">{hint}</p>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr auto;
    align-content: start;
    align-items: baseline;
  }
  .figure {
    color: var(--gold);
    font: 700 var(--text-l) / 1 var(--font-card);
  }
  input,
  p {
    grid-column: 1 / -1;
  }
  input {
    width: 100%;
    height: 1.75rem;
    margin: 0;
  }
</style>
