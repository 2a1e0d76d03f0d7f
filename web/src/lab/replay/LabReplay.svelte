<!-- @component #/lab-replay/{study}/{variant}/{game}. -->
<script lang="ts">
  import ReplayPage from "../../history/replay/ReplayPage.svelte";
  import { lab } from "../api";

  let { args }: { args: string[] } = $props();
  const [study = "", variant = "0", game = "0"] = $derived(args);
</script>

<ReplayPage
  args={[args.join("/")]}
  load={() => lab.replay(study, Number(variant), Number(game))}
  back={{ href: `#/lab/${study}/${variant}`, label: "Back to the Lab" }}
/>
