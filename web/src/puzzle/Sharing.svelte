<script lang="ts">
  import CopyBox from "../rooms/CopyBox.svelte";

  let { link }: { link: string } = $props();
</script>

<!-- A table's menu closes at any click that reaches it. -->
<div class="stack" role="presentation" onclick={(event) => event.stopPropagation()}>
  <CopyBox label="The puzzle as a link" text="{location.origin}/#/puzzle/{link}" />
  <p class="soft small">A friend can paste this puzzle into their own Duelhall.</p>
</div>
