<!-- @component The builder: the shelf at `#/builder`, and a list's editor at `#/builder/{use}/…`. -->
<script lang="ts">
  import { reasonOf } from "../http";
  import { builder } from "./api";
  import "./builder.css";
  import ListEditor from "./ListEditor.svelte";
  import Shelf from "./Shelf.svelte";
  import { isUse } from "./words";

  let { args }: { args: string[] } = $props();
  const [use, ...rest] = $derived(args);
</script>

{#key args}
  {#await builder.overview() then overview}
    {#if isUse(use)}<ListEditor {use} path={rest} {overview} />{:else}<Shelf {overview} />{/if}
  {:catch error}
    <p class="problem" role="alert">{reasonOf(error)} <a href="#/">Back to the hall</a></p>
  {/await}
{/key}
