<!-- @component Asks the lab for a Horde that a deck or a team beats so often. Closing it cancels. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { http, reasonOf, reply } from "../http";
  import Dial from "../builder/Dial.svelte";
  import Thumb from "../card/Thumb.svelte";
  import "../hall/tiles.css";
  import type { ShelfItem, TunedHorde, TuningOrder, TuningStatus } from "../messages";
  import Dialog from "../ui/Dialog.svelte";
  import Icon from "../ui/Icon.svelte";
  import { follow } from "./following";
  import Flask from "./Flask.svelte";
  import { mood } from "./words";

  interface Props {
    decks: ShelfItem[];
    first: string | null;
    /** What the builder has chosen already. */
    kept: Pick<TuningOrder, "dials" | "collection" | "settings" | "lines">;
    ontuned: (horde: TunedHorde, deck: string) => void;
    onclose: () => void;
  }
  let { decks, first, kept, ontuned, onclose }: Props = $props();
  let team = $state(untrack(() => (first ? [first] : [])));
  let target = $state(50);
  let status = $state.raw<TuningStatus | null>(null);
  let busy = $state(false);
  let problem = $state("");
  let stop = () => {};
  let gone = false;
  const nearest = $derived(status?.state === "done" ? status.progress.horde : null);
  const aim = $derived({ value: target / 100, low: target / 100 - 0.05, high: target / 100 + 0.05 });

  const fail = (error: unknown) => ([problem, busy] = [reasonOf(error), false]);

  async function tune() {
    [problem, busy, status] = ["", true, null];
    const dials = { ...kept.dials, seed: Math.random().toString(36).slice(2) };
    await reply(http.POST("/api/lab/tunings", { body: { ...kept, dials, decks: team, win_rate: target } })).then(
      (begun) => {
        status = begun;
        if (gone) cancel();
        else
          stop = follow(
            () => reply(http.GET("/api/lab/tunings/{tuning_id}", { params: { path: { tuning_id: begun.id } } })),
            hear,
            fail,
          );
      },
      fail,
    );
  }

  function hear(found: TuningStatus) {
    [status, problem, busy] = [found, found.problem, found.state === "running"];
    if (nearest?.reached) ontuned(nearest, team[0] ?? "");
  }

  function cancel() {
    stop();
    if (status?.state === "running")
      http.DELETE("/api/lab/tunings/{tuning_id}", { params: { path: { tuning_id: status.id } } }).catch(fail);
    [status, busy] = [null, false];
  }
  onDestroy(() => ((gone = true), cancel()));
</script>

<Dialog title="Tune a Horde" width="40rem" {onclose}>
  <fieldset class="stack" disabled={busy}>
    <p>
      A bot plays about 1,600 games to find the right strength. Your other dials, settings and custom cards are kept.
    </p>
    <h3 class="heading" id="tuned-for">For a deck, or tick several for a team</h3>
    <div class="decks" role="group" aria-labelledby="tuned-for">
      {#each decks as deck (deck.id)}
        <label class="tile">
          <input class="unseen" type="checkbox" value={deck.id} bind:group={team} />
          <Thumb card={deck.cover} /><b>{deck.name}</b>
          <span class="medal"><Icon name="check" /></span>
        </label>
      {/each}
    </div>
    <div class="aim">
      <Flask rate={aim} bubbling={busy} />
      <Dial label="The bot’s win rate" hint={mood(aim)} min={5} max={95} step={5} unit="%" bind:value={target} />
    </div>
  </fieldset>
  {#snippet footer()}
    {#if problem || nearest}<p class="problem" role="alert">{problem || nearest?.verdict}</p>{/if}
    {#if busy}
      <label class="working">
        <span class="soft small" role="status">{status?.progress.stage}…</span>
        <progress value={status?.progress.done ?? 0}></progress>
      </label>
    {:else if nearest}
      <button class="button" onclick={() => ontuned(nearest, team[0] ?? "")}>Take it anyway</button>
    {/if}
    <button class={["button", { gold: !busy }]} disabled={!team.length} onclick={busy ? cancel : tune}>
      {busy ? "Stop" : "Tune"}
    </button>
  {/snippet}
</Dialog>

<style>
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  .decks {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8.5rem, 1fr));
    gap: var(--space-3);
  }
  label.tile {
    flex-direction: row;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-2);
    font-size: var(--text-s);
    overflow-wrap: anywhere;
  }
  .aim {
    --flask: 5.5rem;
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: var(--space-5);
    padding: var(--space-2);
  }
  .problem {
    flex: 1 0 100%;
  }
  .working {
    display: grid;
    flex: 1;
  }
  progress {
    width: 100%;
    accent-color: var(--gold);
  }
</style>
