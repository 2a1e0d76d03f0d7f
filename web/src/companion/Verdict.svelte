<script lang="ts">
  import { reasonOf } from "../http";
  import type { NewCompanion, Verdict } from "../messages";
  import Emblem from "../ui/Emblem.svelte";
  import { begin } from "./starting";
  import { usePaper } from "./context.svelte";

  let { verdict, setup }: { verdict: Verdict; setup: NewCompanion } = $props();
  const { companion } = usePaper();
  const again = () => begin(setup).catch((error) => (companion.problem = reasonOf(error)));
</script>

<section class="panel stack">
  <header>
    <Emblem name={verdict.won ? "laurels-trophy" : "warlord-helmet"} />
    <div>
      <h2 class="title">{verdict.won ? "Victory" : "Defeat"}</h2>
      <p>{verdict.reason}</p>
    </div>
  </header>
  <div class="mat-buttons">
    <a class="button" href="#/companion">Change settings</a>
    <button class="button gold" onclick={again}>Play again</button>
  </div>
</section>

<style>
  section {
    padding: var(--space-3);
    border-color: var(--gold);
  }
  header {
    display: flex;
    align-items: center;
    gap: var(--space-4);
  }
  header > :global(i) {
    flex: none;
    color: var(--gold);
    font-size: 4rem;
  }
  h2 {
    font-size: 2.2rem;
  }
</style>
