<!-- @component Everything that a room can be set to, each with its sentence. -->
<script lang="ts">
  import { MATCHED } from "../../hall/matching.svelte";
  import { count } from "../../card/facts";
  import type { RoomOptions, RoomSettings, RoomView } from "../../messages";
  import { useRoom } from "../room.svelte";
  import { FORMATS } from "../words";
  import { between, including } from "./choices";
  import Cubes from "./Cubes.svelte";
  import Dial from "./Dial.svelte";
  import Tiles from "./Tiles.svelte";
  import Timers from "./Timers.svelte";

  let { view, options }: { view: RoomView; options: RoomOptions } = $props();
  const room = useRoom();

  const DECKS: { id: RoomSettings["decks"]; name: string; blurb: string }[] = [
    { id: "draft", name: "Draft", blurb: "Take a card, pass the pack, then build from your picks." },
    { id: "dealt", name: "Dealt", blurb: "Everyone is dealt a deck from the cube. The quickest." },
    { id: "brought", name: "Brought", blurb: "Everyone brings a deck, or takes a built-in one." },
  ];
  /** A cube serves no more than SCRY seats. */
  const MOST_SEATS = { scry: 6, horde: 12 };
  const settings = $derived(view.settings);
  const team = $derived(settings.format === "horde");
  const horde = $derived(options.hordes.find(({ id }) => id === settings.horde));
  const hordes = $derived([
    { id: MATCHED, name: "Matched", blurb: "The fairest fight that a bot can find for your decks, as the game starts" },
    ...options.hordes.map(({ id, name, size, blurb }) => ({ id, name, blurb: `${size} cards. ${blurb}` })),
  ]);
  const rules = $derived({ ...(team ? horde?.settings : {}), ...settings.rules });
  const dials = $derived(
    (team ? options.horde_settings : options.scry_settings).filter(({ choices }) => choices.length > 1),
  );
  const picks = $derived(settings.packs * settings.pack_size);
  const numbers = (values: number[], thing: string, meaning: string) =>
    values.map((value) => ({ value, label: count(value, thing), meaning }));
</script>

<h2 class="heading">The game</h2>
<Tiles
  label="The game"
  value={settings.format}
  choices={(["scry", "horde"] as const).map((id) => ({ id, ...FORMATS[id] }))}
  onchange={(format) => room.configure({ format, rules: {}, seats: Math.min(settings.seats, MOST_SEATS[format]) })}
/>

<h2 class="heading">The decks</h2>
<Tiles label="The decks" value={settings.decks} choices={DECKS} onchange={(decks) => room.configure({ decks })} />
<div class="room-dials">
  <Dial
    label="Seats"
    value={settings.seats}
    choices={numbers(
      between(2, MOST_SEATS[settings.format]),
      "player",
      team ? "The Horde grows to suit the team." : "SCRY was made for four.",
    )}
    onchange={(seats) => room.configure(seats > MOST_SEATS.scry ? { seats, decks: "brought" } : { seats })}
  />
  {#if settings.decks === "draft"}
    <Dial
      label="Packs each"
      value={settings.packs}
      choices={numbers(including(settings.packs, between(1, 6)), "pack", "They go left, then right, by turns.")}
      onchange={(packs) => room.configure({ packs })}
    />
    <Dial
      label="Pack size"
      value={settings.pack_size}
      choices={numbers(
        including(settings.pack_size, between(5, 20)),
        "card",
        `${picks} picks each, ${picks * settings.seats} cards in all.`,
      )}
      onchange={(pack_size) => room.configure({ pack_size })}
    />
  {/if}
</div>
{#if settings.decks !== "brought"}<Cubes {view} cubes={options.cubes} />{/if}

{#if team}
  <h2 class="heading">The Horde</h2>
  <Tiles label="The Horde" value={settings.horde} choices={hordes} onchange={(id) => room.configure({ horde: id })} />
{/if}

<Timers {view} />

<h2 class="heading">The rules</h2>
<div class="room-dials">
  {#each dials as { key, label, choices, default: usual } (key)}
    <Dial
      {label}
      {choices}
      value={key in rules ? (rules[key] ?? null) : usual}
      onchange={(value) => room.configure({ rules: { ...settings.rules, [key]: value } })}
    />
  {/each}
</div>
