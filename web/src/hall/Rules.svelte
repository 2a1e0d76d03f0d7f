<script lang="ts">
  import type { Fixture } from "../card/emblems";
  import { teachAgain } from "../remembered.svelte";
  import KeyHelp from "../table/KeyHelp.svelte";
  import Emblem from "../ui/Emblem.svelte";

  const TOPICS: [Fixture, string, string][] = [
    [
      "laurels-trophy",
      "How you win",
      "You play an ordinary deck, by the usual rules, with 8000 LP. The Horde has no LP and no hand. Clear its monsters, break all its Shields, then land one more direct attack.",
    ],
    [
      "crossed-swords",
      "Your turn",
      "Draw a card. Summon or Set one monster: Level 5 and 6 need one Tribute, and higher Levels two. Play Spells, Set Traps, then battle. Whatever glows can be played: pick the card, then what to do, then its target.",
    ],
    [
      "broken-shield",
      "Shields",
      "A direct attack turns a Shield over. It breaks unless its ATK or its DEF is higher than your attacker’s ATK. If its ATK is higher, your attacker is destroyed. No card effect touches a Shield.",
    ],
    [
      "minions",
      "Swarm",
      "If you have more monsters than the Horde, it turns up a card and Summons as many monsters as that card’s Level.",
    ],
    [
      "siege-tower",
      "Siege",
      "Otherwise it Summons one monster, which takes as many cards as its Level. Those of its Attribute add their ATK and DEF to it.",
    ],
    [
      "lightning-storm",
      "Storm",
      "A monster that finds no free zone becomes the Storm card. Horde monsters of its Attribute gain its ATK and DEF.",
    ],
    [
      "warlord-helmet",
      "How the Horde fights",
      "Its weakest monster goes first. It attacks face-down monsters blindly; otherwise it picks the weakest one that it can beat. With nothing in its way, it attacks you.",
    ],
    [
      "sparkles",
      "Responding",
      "The game stops when one of your cards can answer, in the Horde’s turn too. Auto asks when something happens, Always at every chance, and Off never.",
    ],
    [
      "hand",
      "Assisted cards",
      "Most effects are automatic. A card marked with a hand is assisted: activate it, read it, and carry it out with the hand tools. Hold stops the game at every window for such a card.",
    ],
  ];
</script>

<main class="panel stack">
  <header>
    <h1 class="title">How to play</h1>
    <a class="button" href="#/" onclick={teachAgain}>Teach me in my next game</a>
  </header>
  <div class="topics">
    {#each TOPICS as [emblem, title, text] (title)}
      <section>
        <Emblem name={emblem} />
        <h2>{title}</h2>
        <p>{text}</p>
      </section>
    {/each}
  </div>
  <div class="topics">
    <div class="stack">
      <h2 class="heading">Keys</h2>
      <KeyHelp />
    </div>
    <div class="stack small">
      <h2 class="heading">Credits</h2>
      <p>
        Duelhall is a fan project, under the MIT licence. Yu-Gi-Oh! and its cards are Konami’s. Solitaire, also called
        Auto-Opponent Blast, is a fan’s invention.
      </p>
      <p>
        Emblems are from <a href="https://game-icons.net" rel="noreferrer">game-icons.net</a>, by Lorc, Delapouite and
        others, under
        <a href="https://creativecommons.org/licenses/by/3.0/" rel="noreferrer">CC BY 3.0</a>, recoloured.
      </p>
      <p>
        The typefaces are Cinzel, by Natanael Gama, and Barlow, by Jeremy Tribby, both under the SIL Open Font License.
      </p>
      <p>Downloaded card text comes from YAML Yugi, and artwork from YGOPRODeck.</p>
    </div>
  </div>
</main>

<style>
  main {
    --text-hero: 2.2rem;
    gap: var(--space-5);
    padding: clamp(0.75rem, 3vw, 1.5rem);
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
  }
  .topics {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(21rem, 100%), 1fr));
    gap: var(--space-4);
  }
  section {
    display: grid;
    grid-template: auto 1fr / auto 1fr;
    gap: var(--space-1) var(--space-3);
    padding: var(--space-4);
    border-radius: var(--radius);
    background: #0b0d1e99;
  }
  section :global(i) {
    grid-row: span 2;
    color: var(--gold);
    font-size: 2.8rem;
  }
  section h2 {
    font: 700 1.05rem var(--font-display);
  }
  section p {
    color: #cdd2e8;
  }
</style>
