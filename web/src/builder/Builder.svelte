<!-- @component The builder: the shelf at `#/builder`, and a list's editor at `#/builder/{use}/…`. -->
<script lang="ts">
  import { reasonOf } from "../api";
  import { builder } from "./api";
  import "./builder.css";
  import Editor from "./Editor.svelte";
  import Shelf from "./Shelf.svelte";
  import { isUse } from "./words";

  let { args }: { args: string[] } = $props();
  const [use, ...rest] = $derived(args);
</script>

{#key args}
  {#await builder.workshop() then workshop}
    {#if isUse(use)}<Editor {use} path={rest} {workshop} />{:else}<Shelf {workshop} />{/if}
  {:catch error}
    <p class="problem" role="alert">{reasonOf(error)} <a href="#/">Back to the hall</a></p>
  {/await}
{/key}
