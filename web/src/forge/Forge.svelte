<!-- @component The Forge: a card being written at `#/forge/…`, and tried at `#/forge/practice/{id}`. -->
<script lang="ts">
  import { reasonOf } from "../http";
  import "../builder/builder.css";
  import { forge } from "./api";
  import Practice from "./Practice.svelte";
  import CardEditor from "./CardEditor.svelte";

  let { args }: { args: string[] } = $props();
</script>

{#key args}
  {#if args[0] === "practice" && args[1]}
    <Practice id={args[1]} />
  {:else}
    {#await forge.overview() then overview}
      <CardEditor {overview} path={args} />
    {:catch error}
      <p class="problem" role="alert">{reasonOf(error)} <a href="#/">Back to the hall</a></p>
    {/await}
  {/if}
{/key}
