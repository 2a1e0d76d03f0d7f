<!-- @component #/lab-replay/{study}/{variant}/{game}. -->
<script lang="ts">
  import ReplayPage from "../../history/replay/ReplayPage.svelte";
  import { http, reply } from "../../http";
  import type { Replay } from "../../messages";

  let { args }: { args: string[] } = $props();
  const [study = "", variant = "0", game = "0"] = $derived(args);

  function load() {
    const path = { study_id: study, variant: Number(variant), number: Number(game) };
    return reply(
      http.GET("/api/lab/studies/{study_id}/games/{variant}/{number}", { params: { path } }),
    ) as Promise<Replay>;
  }
</script>

<!-- On the way out it is given the next page’s address for a moment, and must not play a game for that. -->
{#if args.length === 3}
  <ReplayPage args={[args.join("/")]} {load} back={{ href: `#/lab/${study}/${variant}`, label: "Back to the Lab" }} />
{/if}
