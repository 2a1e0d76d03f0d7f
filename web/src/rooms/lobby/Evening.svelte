<!-- @component What lies ahead, for those who wait in the lobby. -->
<script lang="ts">
  import type { RoomSettings } from "../../messages";

  let { settings }: { settings: RoomSettings } = $props();

  const DECKS = {
    draft: ["Draft, then build.", "Take a card from each pack that comes round. Duelhall suggests a deck."],
    dealt: ["Look over your deck.", "It is dealt from the cube."],
    brought: ["Choose a deck.", "Take a built-in one, or bring your own."],
  };
  const PLAY = {
    scry: [
      ["Share every turn.", "Go round the table, one Summon, Spell or attack each."],
      ["Keep the most LP.", "It ends after the last turn, or when anyone reaches 0."],
    ],
    horde: [
      ["Take turns.", "Each of you plays one, and then the Horde does."],
      ["Break its Shields.", "Then land one last blow, and you all win."],
    ],
  };
</script>

<h2 class="heading">How it goes</h2>
<ol>
  {#each [DECKS[settings.decks], ...PLAY[settings.format]] as [step, detail], index (step)}
    <li>
      <span class="medal">{index + 1}</span>
      <p class="small"><b>{step}</b> <span class="soft">{detail}</span></p>
    </li>
  {/each}
</ol>

<style>
  h2 {
    margin-top: auto;
  }
  ol {
    display: grid;
    gap: var(--space-2);
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.6rem;
  }
</style>
