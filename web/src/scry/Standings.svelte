<!-- @component The LP ranking; for a team, the order of turns. -->
<script lang="ts">
  import { useSitting } from "../table/context.svelte";
  import { useCompany } from "./company.svelte";
  import Ranking from "./Ranking.svelte";

  const { game } = useSitting();
  const company = useCompany();
  const title = $derived(!company.scry ? "Your team" : company.scry.teams ? "Most LP together wins" : "Most LP wins");
</script>

<section class="panel" aria-label="Standings">
  <h2 class="heading">{game.viewer === null && !company.scry ? "The team" : title}</h2>
  <Ranking />
</section>

<style>
  section {
    display: grid;
    flex: none;
    gap: 0.35rem;
    padding: 0.55rem 0.65rem;
  }
</style>
