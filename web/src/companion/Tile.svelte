<script lang="ts">
  import Emblem from "../ui/Emblem.svelte";
  import Icon from "../ui/Icon.svelte";
</script>

<a class="panel" href="#/companion">
  <div>
    <h2>Paper companion <Icon name="next" /></h2>
    <p class="soft small">Play with real cards. Your phone runs the Horde and does the sums.</p>
  </div>
  <Emblem name="card-draw" />
</a>

<style>
  a {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-3) var(--space-4);
    background: radial-gradient(60% 140% at 90% 50%, #14685a, #0000), #141830;
    color: var(--text);
    text-decoration: none;
  }
  a:hover {
    border-color: var(--gold);
  }
  a > :global(i) {
    color: #d5fff3;
    font-size: 3.2rem;
  }
  h2 {
    font: 700 var(--text-l) / 1.3 var(--font-display);
  }
  h2 :global(svg) {
    color: var(--gold);
    font-size: 0.75em;
  }
</style>
