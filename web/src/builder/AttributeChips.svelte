<script lang="ts">
  import type { Attribute } from "../messages";
  import Icon from "../ui/Icon.svelte";
  import { ATTRIBUTES } from "./words";

  let { chosen = $bindable() }: { chosen: Attribute[] } = $props();
</script>

<div class="chips" role="group" aria-label="Attributes">
  {#each ATTRIBUTES as attribute (attribute)}
    <label class="chip" data-attribute={attribute.toLowerCase()}>
      <input class="unseen" type="checkbox" value={attribute} bind:group={chosen} />
      <Icon name={attribute} />{attribute}
    </label>
  {/each}
</div>
