<script lang="ts">
  import Icon from "../ui/Icon.svelte";
  import Flask from "./Flask.svelte";
</script>

<a class="panel" href="#/lab">
  <div>
    <h2>Lab <Icon name="next" /></h2>
    <p class="soft small">Let a bot find out how hard it really is.</p>
  </div>
  <Flask rate={{ value: 0.45, low: 0.4, high: 0.5 }} />
</a>

<style>
  a {
    --flask: 2.6rem;
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: var(--space-2) var(--space-5) var(--space-2) var(--space-4);
    background: radial-gradient(60% 140% at 90% 50%, #7a5020, #0000), #141830;
    color: var(--text);
    text-decoration: none;
  }
  a:hover {
    border-color: var(--gold);
  }
  h2 {
    font: 700 var(--text-l) / 1.3 var(--font-display);
  }
  h2 :global(svg) {
    color: var(--gold);
    font-size: 0.75em;
  }
</style>
