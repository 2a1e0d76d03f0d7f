<!-- @component The practice field: the usual table, with the ways to start again and to go back to the card. -->
<script lang="ts">
  import { reasonOf } from "../http";
  import { kept } from "../builder/unsaved";
  import type { Result } from "../messages";
  import RoomTable from "../scry/RoomTable.svelte";
  import Absent from "../table/Absent.svelte";
  import { Socket } from "../socket.svelte";
  import type { Line } from "../table/line";
  import Icon from "../ui/Icon.svelte";
  import { narrow } from "../ui/layout";
  import { type Trial, TRIAL } from "./editor.svelte";
  import { forge } from "./api";

  let { id }: { id: string } = $props();
  const trial = kept<Trial>(TRIAL);
  const back = trial?.from ?? "#/forge";
  let result = $state.raw<Result | null>(null);
  let problem = $state("");

  // svelte-ignore state_referenced_locally (each game gets a new Practice)
  const connection = new Socket("forge/practice", id);
  const line: Line = {
    send: (message) => connection.send(message),
    listen: (hear) =>
      connection.listen((message) => {
        if (message.type === "update") result = message.result;
        hear(message);
      }),
    get connected() {
      return connection.connected;
    },
  };

  function again() {
    if (!trial) return;
    forge.practise(trial.work, id).then(
      (game) => location.replace(`${TRIAL}/${game.id}`),
      (error) => (problem = reasonOf(error)),
    );
  }
</script>

{#snippet restart()}
  {#if trial}<button class="button" onclick={again}>Start again</button>{/if}
{/snippet}

{#snippet corner()}
  <a class={["button back", { square: narrow.current }]} href={back} aria-label="Back to the Forge">
    <Icon name="next" />{#if !narrow.current}Forge{/if}
  </a>
  {#if !narrow.current}{@render restart()}{/if}
{/snippet}

{#snippet ended()}
  <section class="panel ended">
    <p role="status"><b>{result?.won ? "You win." : "The practice is over."}</b> {problem || result?.reason}</p>
    <div class="row"><a class="button gold" href={back}>Back to the Forge</a>{@render restart()}</div>
  </section>
{/snippet}

{#if connection.missing}
  <Absent reason="That practice is over. Only the latest is kept." />
{:else}
  <RoomTable {line} {corner} menu={restart} panel={result ? ended : undefined} onleave={() => (location.hash = back)} />
{/if}

<style>
  .back :global(svg) {
    scale: -1 1;
  }
  .ended {
    position: absolute;
    inset: 0;
    display: grid;
    align-content: space-evenly;
    padding-inline: var(--space-3);
  }
</style>
