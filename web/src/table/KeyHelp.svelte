<script lang="ts">
  import { KEY_HELP, KEY_HELP_FOR_SEVERAL } from "./keys";

  let { several = false }: { several?: boolean } = $props();
</script>

<dl>
  {#each several ? KEY_HELP_FOR_SEVERAL : KEY_HELP as [keys, meaning] (keys)}
    <dt>
      {#each keys.split(" ") as key (key)}<kbd>{key}</kbd>{/each}
    </dt>
    <dd>{meaning}</dd>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.3rem var(--space-3);
    margin: 0;
    font-size: var(--text-s);
  }
  dt {
    display: flex;
    align-items: center;
    gap: 3px;
  }
  dd {
    margin: 0;
  }
</style>
