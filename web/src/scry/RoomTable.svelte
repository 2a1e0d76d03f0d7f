<!-- @component The table for whatever game comes down a line: SCRY, a team against the Horde, or Solitaire alone. -->
<script lang="ts">
  import { onMount, type Snippet, untrack } from "svelte";
  import type { RoomView } from "../messages";
  import Alone from "../solitaire/Alone.svelte";
  import Sounds from "../sound/Sounds.svelte";
  import Absent from "../table/Absent.svelte";
  import { setSitting, Sitting } from "../table/context.svelte";
  import type { Line } from "../table/line";
  import { Company, type Rematch, setCompany } from "./company.svelte";
  import Several from "./Several.svelte";

  interface Props {
    line: Line;
    /** A replay has none. */
    room?: RoomView | null;
    /** Null for those who may not start one. */
    onrematch?: Rematch | null;
    onleave: () => void;
    /** Takes the question's place, for a table that is only watched. */
    panel?: Snippet;
    /** More for the table's menu. */
    menu?: Snippet;
    /** Takes the logo's place. */
    corner?: Snippet;
    /** One more square button, wherever there is room. */
    button?: Snippet;
    /** Takes the result's place. */
    ending?: Snippet;
    isLesson?: boolean;
    /** The Horde's first words. */
    taunt?: string;
  }
  let {
    line,
    room = null,
    onrematch = null,
    onleave,
    panel,
    menu,
    corner,
    button,
    ending,
    isLesson = false,
    taunt,
  }: Props = $props();

  // svelte-ignore state_referenced_locally (each line gets a new table)
  const sitting = setSitting(new Sitting(line, panel !== undefined, isLesson));
  const { game } = sitting;
  setCompany(new Company(sitting, () => room));
  onMount(() => game.open());
  $effect(() => {
    if (game.viewer !== null && game.seated && !sitting.isLesson) untrack(() => game.bringModes());
  });
</script>

<Sounds />

{#if !game.scene}
  <Absent />
{:else if game.several}
  <Several scene={game.scene} {onrematch} {onleave} {panel} {menu} {corner} {button} {ending} />
{:else}
  <Alone {onleave} {menu} {panel} {ending} {taunt} />
{/if}
