<!-- @component #/lab-replay/{study}/{variant}/{game}. -->
<script lang="ts">
  import ReplayPage from "../../history/replay/ReplayPage.svelte";
  import { lab } from "../api";

  let { args }: { args: string[] } = $props();
  const [study = "", variant = "0", game = "0"] = $derived(args);
</script>

<!-- On the way out it is given the next page’s address for a moment, and must not play a game for that. -->
{#if args.length === 3}
  <ReplayPage
    args={[args.join("/")]}
    load={() => lab.replay(study, Number(variant), Number(game))}
    back={{ href: `#/lab/${study}/${variant}`, label: "Back to the Lab" }}
  />
{/if}
