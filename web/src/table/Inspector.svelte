<!-- @component One card in full: its text, the sum behind its stats, and all that holds for it now. -->
<script lang="ts">
  import Card from "../card/Card.svelte";
  import CardText from "../card/CardText.svelte";
  import { count, isMonster, signed } from "../card/facts";
  import Thumb from "../card/Thumb.svelte";
  import type { CardInfo } from "../messages";
  import { useSitting } from "./context.svelte";

  let { card, pieceId, compact = false }: { card: CardInfo; pieceId?: string; compact?: boolean } = $props();
  const { game } = useSitting();

  const piece = $derived(pieceId ? game.pieces?.get(pieceId)?.piece : undefined);
  const now = $derived(piece?.monster);
  const nameOf = (key: string | null | undefined) => game.card(key)?.name ?? "a face-down card";
  const notes = $derived.by(() => {
    if (!piece) return [];
    const equips =
      game.scene?.view.seats.flatMap(({ spells }) => spells).filter((spell) => spell.equipped_to === piece.id) ?? [];
    return [
      ...piece.marks,
      ...Object.entries(piece.counters ?? {}).map(([name, amount]) =>
        count(amount, /counter$/i.test(name) ? name : `${name} Counter`),
      ),
      ...(piece.equipped_to ? [`Equipped to ${nameOf(game.pieces?.get(piece.equipped_to)?.piece.card)}`] : []),
      ...equips.map((equip) => `Equipped with ${nameOf(equip.card)}`),
      ...piece.materials.map((material) => `Material: ${nameOf(material.card)}`),
    ];
  });
</script>

<div class="inspector">
  {#if compact}
    <header>
      <Thumb {card} />
      <div>
        <h2>{card.name}</h2>
        {#if isMonster(card)}<p class="soft small">
            {card.attribute} · {now?.atk ?? card.atk ?? "?"} / {now?.defense ?? card.defense ?? "–"}
          </p>{/if}
      </div>
    </header>
  {:else}
    <div
      class={["portrait", { wordy: card.text.length + card.pendulum_text.length + 45 * (now?.sum.length ?? 0) > 240 }]}
    >
      <Card {card} {now} />
    </div>
  {/if}
  {#if now?.sum.length}
    <section>
      <h3 class="heading">Why {piece?.position === "defense" ? `${now.defense} DEF` : `${now.atk} ATK`}?</h3>
      <table>
        <thead><tr><td></td><th>ATK</th><th>DEF</th></tr></thead>
        <tbody>
          {#each now.sum as line, index (index)}
            <tr>
              <th scope="row">
                <div>
                  <Thumb card={game.card(line.card)} /><span>
                    {game.card(line.card)?.name}<small>{line.why}</small>
                  </span>
                </div>
              </th>
              {#each [line.atk, line.defense] as amount, column (column)}
                <td class={{ gain: index > 0 && amount > 0, drop: amount < 0 }}>{index ? signed(amount) : amount}</td>
              {/each}
            </tr>
          {/each}
        </tbody>
        <tfoot><tr><th scope="row">Now</th><td>{now.atk}</td><td>{now.defense ?? "–"}</td></tr></tfoot>
      </table>
    </section>
  {/if}
  {#if notes.length}
    <section>
      <h3 class="heading">Right now</h3>
      <ul class="small">
        {#each notes as note, index (index)}<li>{note}</li>{/each}
      </ul>
    </section>
  {/if}
  <CardText {card} monsterType={now?.monster_type} />
</div>

<style>
  .inspector {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.65rem;
  }
  header {
    --thumb: 3rem;
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  h2 {
    font-size: 1rem;
    line-height: 1.1;
  }
  .portrait {
    justify-self: center;
    width: min(100%, 13.5rem);
    height: min(16.5rem, 34dvh);
  }
  .wordy {
    height: min(11.5rem, 26dvh);
  }
  table {
    width: 100%;
    border-collapse: collapse;
  }
  td,
  thead th {
    padding-left: 0.4rem;
    font: 700 1rem var(--font-card);
    text-align: right;
  }
  thead th {
    color: var(--text-soft);
    font-size: 0.75rem;
  }
  th[scope] {
    padding: 2px 0;
    font-size: var(--text-s);
    font-weight: 600;
    line-height: 1.05;
    text-align: left;
  }
  th div {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    --thumb: 1.6rem;
  }
  small {
    display: block;
    color: var(--text-soft);
    font-size: 0.75rem;
    font-weight: 500;
  }
  .gain {
    color: var(--boost);
  }
  .drop {
    color: #ffb4a8;
  }
  tfoot {
    border-top: 1px solid #f4c96466;
  }
  tfoot td {
    font-size: 1.2rem;
  }
</style>
